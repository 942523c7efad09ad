"""The doctor's checks. Each one that fails names its fix, and the others go on."""

import argparse
from collections.abc import Callable, Generator
from contextlib import closing

import numpy as np
from rapidfuzz import fuzz, utils
from rich.console import Console
from rich.live import Live
from rich.text import Text

from voice_referee.audio import devices, levels
from voice_referee.audio.choice import DeviceChoice
from voice_referee.audio.frames import Samples, decibels, seconds
from voice_referee.audio.microphone import MUTED, Microphone
from voice_referee.audio.speaker import Speaker
from voice_referee.errors import RefereeError
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.engines import open_engine
from voice_referee.store import catalog, hub
from voice_referee.terminal.text import one_line
from voice_referee.voice.lines import Lines
from voice_referee.voice.renderer import natural_voice, system_voice

GREETING = "This is your referee."
TEST_LINE = "We had just dropped the anchor when a monkey jumped aboard."
UNDERSTOOD = 75
ROOM_SECONDS = 2.0
SPEECH_SECONDS = 15.0
END_PAUSE_SECONDS = 1.0
METER_FLOOR_DB = -70
METER_WIDTH = 35
LOST = "the microphone stopped giving sound: check its plug, or pick another with --mic"


class Checkup:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._console = Console(highlight=False, soft_wrap=True)
        self._failures = 0
        self._greeting: Samples | None = None
        self._engine: Engine | None = None
        self._words: list[str] = []

    def run(self) -> bool:
        """Whether all is well."""
        if has_sound := self._check("Devices", self._list_devices):
            self._show_devices()
        self._check("Voice", self._try_voice)
        if has_sound:
            self._check("Speaker", self._try_speaker)
        self._check("Recogniser", self._try_engine)
        self._check("Matching", self._try_matcher)
        if has_sound and self._check("Microphone", self._try_microphone) and self._engine:
            self._check("Hearing", self._compare_words)
        self._console.print(f"\nTo fix: {self._failures}." if self._failures else "\nAll is well.")
        return not self._failures

    def _check(self, name: str, check: Callable[[], str]) -> bool:
        try:
            passed, finding = True, check()
        except (RefereeError, OSError) as error:
            passed, finding = False, str(error)
            self._failures += 1
        mark = ("ok   ", "green") if passed else ("FIX  ", "bold red")
        self._console.print(Text.assemble(mark, (f"{name:<12}", "bold"), one_line(finding)))
        return passed

    def _note(self, line: str, style: str = "") -> None:
        self._console.print(Text(f"{'':17}{one_line(line)}", style))

    def _list_devices(self) -> str:
        return ", ".join(f"{kind}s: {len(devices.listed(kind))}" for kind in devices.DIRECTIONS)

    def _show_devices(self) -> None:
        for kind in devices.DIRECTIONS:
            for device in devices.listed(kind):
                self._note(f"{kind}: {device.name}{' (the default)' if device.is_default else ''}")

    def _try_voice(self) -> str:
        with closing(Lines(natural_voice() if self._args.natural_voice else system_voice())) as lines:
            self._greeting = lines.render(GREETING)
        return f"{'Piper' if self._args.natural_voice else 'the system voice'} speaks"

    def _try_speaker(self) -> str:
        from voice_referee.voice.tones import tones

        problems: list[str] = []
        with closing(Speaker(problems.append, DeviceChoice(self._args.speaker))) as speaker:
            speaker.play(tones("win") if self._greeting is None else self._greeting, "speech").done.wait(10)
        if problems:
            raise RefereeError(problems[0])
        return "it played; if you heard nothing, turn up the volume or pick another with --speaker"

    def _try_engine(self) -> str:
        self._engine = open_engine(self._args.engine, model=self._args.model, live=True, careful=False)
        careful = catalog.careful_whisper()
        if self._args.engine == "whisper" and not hub.find(careful):
            return f"whisper is ready; before going offline, fetch {careful.name} with `voice-referee models`"
        return f"{self._args.engine} is ready"

    def _try_matcher(self) -> str:
        from voice_referee.cards.loading import find_cards, load_deck
        from voice_referee.judging.scoring.matcher import Matcher

        deck = load_deck()
        if not Matcher(deck).explain(find_cards(deck, ["rat"])[0], "a hungry rodent").reveals:
            raise RefereeError("a rodent is not taken for a rat: install Voice Referee again")
        return "a rodent is taken for a rat"

    def _try_microphone(self) -> str:
        changes: list[bool] = []
        with Microphone(DeviceChoice(self._args.mic), on_change=changes.append) as microphone:
            self._note("Please be quiet for two seconds.", "bold")
            room = np.concatenate(list(self._metered(microphone, ROOM_SECONDS)))
            self._note(f'Now say: "{TEST_LINE}"', "bold")
            speech = self._hear_line(microphone)
        if changes:
            raise RefereeError(LOST)
        if not (room.any() or speech.any()):
            raise RefereeError(MUTED)
        found = levels.measure(room, speech)
        summary = f"{microphone.name}: voice {found.voice_db:.0f} dB, room {found.room_db:.0f} dB"
        if found.problem:
            raise RefereeError(f"{summary}; {found.problem}")
        return summary

    def _hear_line(self, microphone: Microphone) -> Samples:
        parts, quiet = [], 0.0
        with closing(self._metered(microphone, SPEECH_SECONDS)) as stretches:
            for samples in stretches:
                parts.append(samples)
                if self._engine:
                    heard = self._engine.hear(samples)
                    self._words += [word.text for word in heard.committed]
                    quiet = 0.0 if heard.speaking else quiet + seconds(samples)
                    if self._words and quiet >= END_PAUSE_SECONDS:
                        break
        if self._engine:
            self._words += [word.text for word in self._engine.flush().committed]
        return np.concatenate(parts)

    def _metered(self, microphone: Microphone, duration: float) -> Generator[Samples, None, None]:
        with Live(console=self._console, transient=True, refresh_per_second=10) as meter:
            while duration > 0 and (samples := microphone.read()) is not None:
                duration -= seconds(samples)
                level = decibels(samples)
                bar = "#" * round(METER_WIDTH * (1 - level / METER_FLOOR_DB))
                meter.update(Text(f"{'':17}[{bar:<{METER_WIDTH}}] {level:4.0f} dB"))
                yield samples

    def _compare_words(self) -> str:
        said = " ".join(self._words)
        if not said:
            raise RefereeError("no words were heard: speak up, or pick another microphone with --mic")
        if fuzz.token_set_ratio(said, TEST_LINE, processor=utils.default_process) < UNDERSTOOD:
            raise RefereeError(f'heard "{said}": sit closer, turn music down, and try again')
        return f'heard "{said}"'
