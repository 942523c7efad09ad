"""The referee's real lines and sounds, queued as the announcer does, but on the audio's clock."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Samples, silence
from voice_referee.audio.speaker import Clip, Kind
from voice_referee.host.host import Host
from voice_referee.host.outputs import Say
from voice_referee.rules.base import Event
from voice_referee.talk.own_line import IsSomeoneElse
from voice_referee.voice.announcer import PAUSE_SECONDS
from voice_referee.voice.lines import Lines, sentences
from voice_referee.voice.renderer import system_voice
from voice_referee.voice.tones import tones

STATED_LATENCY = round(0.16 * SAMPLE_RATE)


@cache
def _lines() -> Lines:
    return Lines(system_voice())


@cache
def rendered(text: str) -> Samples:
    parts = [part for each in sentences(text) for part in (silence(PAUSE_SECONDS), _lines().spoken(each))]
    return np.concatenate(parts)


@dataclass
class QueuedLine:
    text: str
    sound: Samples | None
    clip: Clip | None = None
    has_started: bool = False


class ClockedVoice:
    def __init__(self) -> None:
        self.queue: list[QueuedLine] = []
        self.clips: list[Clip] = []
        self.interruptions: list[float] = []
        """When the host asked it to give way."""
        self.count = 0
        self._host: Host | None = None

    def follow(self, host: Host, is_someone_else: IsSomeoneElse) -> None:
        def give_way(is_needed: Callable[[str], bool]) -> None:
            self.interruptions.append(host.now)
            self._hush(is_needed)

        self._host = host
        host.subscribe(self._note)
        host.listen_while_speaking(is_someone_else, give_way)

    def play(self, samples: Samples, kind: Kind) -> Clip:
        self.clips.append(Clip(samples, kind, self.count / SAMPLE_RATE, self.count))
        return self.clips[-1]

    def next_block(self, length: int) -> Samples:
        self._go_on()
        block = np.zeros(length, np.float32)
        for clip in self.clips:
            part = clip.samples[self.count - clip.offset :][:length]
            block[: len(part)] += part
        self.count += length
        return block

    def _go_on(self) -> None:
        while self.queue and self._host:
            line = self.queue[0]
            latency = STATED_LATENCY if line.has_started and len(self.queue) == 1 else 0
            if line.clip and self.count < line.clip.offset + len(line.clip.samples) + latency:
                return
            if line.has_started:
                self.queue.pop(0)
                self._host.voice_stopped()
            elif line.sound is not None:
                line.clip, line.sound = self.play(line.sound, "tones"), None
            else:
                line.clip, line.has_started = self.play(rendered(line.text), "speech"), True
                self._host.voice_started(line.text)

    def _note(self, event: Event) -> None:
        if not isinstance(event, Say):
            return
        if event.interrupts:
            self._hush(lambda text: False)
        sound = tones(event.sound) if event.sound else None
        if event.spoken:
            self.queue.append(QueuedLine(event.spoken, sound))
        elif sound is not None:
            self.play(sound, "tones")

    def _hush(self, is_needed: Callable[[str], bool]) -> None:
        for line in self.queue:
            if line.clip and line.has_started and not is_needed(line.text):
                line.clip.samples = line.clip.samples[: self.count - line.clip.offset]
        self.queue = [line for line in self.queue if line.has_started or is_needed(line.text)]
