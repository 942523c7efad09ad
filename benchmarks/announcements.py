"""How soon the referee is heard after an event: python -m benchmarks.announcements

Times from a `say` event to the first sound at a virtual speaker, while Whisper hears a story from the virtual
microphone in the same process. The cache of lines starts empty. Needs Linux with PulseAudio.
"""

import argparse
import os
import tempfile
import time
from contextlib import closing
from pathlib import Path
from threading import Thread

import numpy as np

from tests.support.virtual_mic import Tap, VirtualMic
from voice_referee.audio.files import read_audio
from voice_referee.audio.microphone import Microphone
from voice_referee.audio.source import Source
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.engines import open_engine
from voice_referee.host.outputs import Sound
from voice_referee.voice.announcer import Announcer
from voice_referee.voice.lines import Lines
from voice_referee.voice.renderer import natural_voice, system_voice

STORY = Path(__file__).parents[1] / "fixtures" / "audio" / "retold-story.opus"
NAMES = ("Aaron", "Silke", "Priyanka", "Tom")
LINES = (
    "{}, your story.",
    "{} rolls a four, and takes the kraken from the pile.",
    "Flawless, {}! Two new cards.",
    "The sand has run out for {}. The card was the lighthouse.",
    "{} wins the game with nine cards.",
)
AUDIBLE = 0.005
IDLE_SECONDS = 2.0
"""Long enough for the speaker to be let go, so that each delay includes opening it."""


def delay(voice: Announcer, tap: Tap, text: str, sound: Sound | None) -> float:
    time.sleep(IDLE_SECONDS)
    tap.blocks.clear()
    event = time.monotonic()
    voice.say(text, sound)
    while time.monotonic() < event + 30:
        time.sleep(0.05)
        for arrival, block in tap.blocks.copy():
            if np.abs(block).max() > AUDIBLE:
                voice.hush()
                return arrival - event
    raise SystemExit(f"nothing was heard for {text or sound!r}")


def listen(engine: Engine, source: Source) -> None:
    while frame := source.read():
        engine.hear(frame.samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--natural-voice", action="store_true")
    command = natural_voice() if parser.parse_args().natural_voice else system_voice()
    engine = open_engine(live=True, careful=False)
    texts = [line.format(name) for name in NAMES for line in LINES]
    kinds: dict[str, list[tuple[str, Sound | None]]] = {
        "new line": [(text, None) for text in texts],
        "line said before": [(text, None) for text in texts[:10]],
        "sound": [("", "reveal")] * 10,
    }
    with VirtualMic() as mic, mic.tap_speaker() as tap, tempfile.TemporaryDirectory() as cache:
        os.environ.update(mic.env, VOICE_REFEREE_CACHE=cache)
        with (
            Announcer(lines=Lines(command), on_problem=print) as voice,
            closing(voice.guard(Microphone())) as source,
        ):
            Thread(target=listen, args=(engine, source), daemon=True).start()
            mic.speak(np.tile(read_audio(STORY), 12), wait=False)
            print(f"{'event':<18}{'count':>6}{'median':>9}{'p95':>9}")
            for kind, events in kinds.items():
                median, p95 = np.percentile([delay(voice, tap, *event) for event in events], [50, 95])
                print(f"{kind:<18}{len(events):>6}{median:>8.2f}s{p95:>8.2f}s", flush=True)


if __name__ == "__main__":
    main()
