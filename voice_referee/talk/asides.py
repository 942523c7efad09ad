"""The parts of the audio that are not story: the referee's own voice, and commands."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_referee.audio.frames import Samples
from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard, Word
from voice_referee.talk.own_line import RINGING, IsSomeoneElse, OwnLine, without_own

REMEMBERED = 200
RUN_UP = 6
"""Earlier words that help to tell whose the next ones are."""


class Asides:
    """All times are on the clock of the words. The judging worker and the host both add, so reads copy."""

    def __init__(self) -> None:
        self.is_someone_else: IsSomeoneElse = lambda start, end: False
        self._spans: deque[tuple[float, float]] = deque(maxlen=REMEMBERED)
        self._lines: deque[OwnLine] = deque(maxlen=REMEMBERED)
        self._line: OwnLine | None = None
        self._before: Sequence[Word] = ()

    @property
    def speaking(self) -> bool:
        return self._line is not None

    def line_started(self, text: str, at: float) -> None:
        self.line_stopped(at)
        self._line = OwnLine(text, at)
        self._lines.append(self._line)

    def line_stopped(self, at: float) -> None:
        if self._line:
            self._line.end, self._line = at, None

    def during_line(self, at: float) -> bool:
        return any(line.start < at <= line.end for line in self._lines.copy())

    def add(self, start: float, end: float) -> None:
        self._spans.append((start, end))

    def spans(self) -> list[tuple[float, float]]:
        return list(self._spans.copy())

    def without(self, words: Sequence[Word]) -> tuple[Word, ...]:
        return self._outside_spans(self._without_own(words))

    def taken_from(self, heard: Heard) -> Heard:
        first, last = len(self._before), len(self._before) + len(heard.committed)
        words = [*self._before, *heard.committed, *heard.tentative]
        kept = self._without_own(words)
        self._before = words[:last][-RUN_UP:]
        committed, tentative = self._outside_spans(kept[first:last]), self._outside_spans(kept[last:])
        for word, rest in zip(heard.committed, kept[first:last], strict=True):
            if not rest:  # A recording must not hold it, nor a second hearing find other words in it.
                self.add(word.start, word.end)
        return replace(heard, committed=committed, tentative=tentative)

    def _without_own(self, words: Sequence[Word]) -> Sequence[Word | None]:
        lines = [line for line in self._lines.copy() if words and line.end + RINGING >= words[0].start]
        return without_own(words, lines, self.is_someone_else) if lines else words

    def _outside_spans(self, words: Sequence[Word | None]) -> tuple[Word, ...]:
        spans = self.spans()
        return tuple(
            word for word in words if word and not any(start < word.middle <= end for start, end in spans)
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
