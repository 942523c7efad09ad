"""The parts of the audio that are not story: the referee's own voice, and commands."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, utils

from voice_referee.audio.frames import Samples
from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard, Word

RINGING = 0.6
"""Seconds after a line in which its last words may still reach the microphone."""
SAME_WORD = 75


@dataclass
class Aside:
    start: float
    end: float = math.inf
    last_words: Sequence[str] = ()

    def holds(self, word: Word) -> bool:
        if self.start < word.middle <= self.end:
            return True
        return self.start < self.end < word.middle <= self.end + RINGING and any(
            fuzz.ratio(word.text, said, processor=utils.default_process) >= SAME_WORD
            for said in self.last_words
        )


class Asides:
    """All times are on the clock of the words."""

    def __init__(self) -> None:
        self._recent: deque[Aside] = deque(maxlen=200)
        self._line: Aside | None = None

    @property
    def speaking(self) -> bool:
        return self._line is not None

    def line_started(self, text: str, at: float) -> None:
        self.line_stopped(at)
        self._line = Aside(at, last_words=text.split()[-3:])
        self._recent.append(self._line)

    def line_stopped(self, at: float) -> None:
        if self._line:
            self._line.end, self._line = at, None

    def add(self, start: float, end: float) -> None:
        self._recent.append(Aside(start, end))

    def spans(self) -> list[tuple[float, float]]:
        return [(aside.start, aside.end) for aside in self._recent.copy()]

    def without(self, words: Sequence[Word]) -> tuple[Word, ...]:
        if not words:
            return ()
        # A copy, because the judging worker and the host both add.
        asides = [aside for aside in self._recent.copy() if aside.end + RINGING >= words[0].start]
        return tuple(word for word in words if not any(aside.holds(word) for aside in asides))

    def taken_from(self, heard: Heard) -> Heard:
        return replace(
            heard, committed=self.without(heard.committed), tentative=self.without(heard.tentative)
        )


@dataclass(frozen=True)
class StoryEar:
    """An ear that is deaf to asides, so that a second hearing cannot take them for story."""

    ear: Ear
    asides: Asides
    since: float = 0.0
    """What was said before this belongs to another stretch, or has been ruled on."""

    @property
    def is_careful(self) -> bool:
        return self.ear.is_careful

    def relisten(
        self, start: float, end: float, terms: Sequence[str], prompt: str = "", run_up: Sequence[Word] = ()
    ) -> tuple[Word, ...]:
        return self.asides.without(self.ear.relisten(max(start, self.since), end, terms, prompt, run_up))

    def audio(self, start: float, end: float) -> Samples:
        return self.ear.audio(start, end)
