"""The players' voices, as learnt from their own turns."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from voice_referee.hearing.engine import Ear
from voice_referee.hearing.voices.snippets import Snippet, snippet_of
from voice_referee.hearing.words import Word

SLOT_SECONDS = 0.5
LEAST_SPEECH_SECONDS = 0.3
MOST_SNIPPETS = 80


class VoicePrint:
    """The latest snippets of one player's stories, each from one slot of the audio's clock."""

    def __init__(self) -> None:
        self._snippets: dict[int, Snippet] = {}

    def learn(self, ear: Ear, words: Sequence[Word]) -> None:
        """The slot in which the `words` end is left until later words have passed it."""
        speech: dict[int, float] = defaultdict(float)
        for word in words:
            for slot in range(_slot(word.start), min(_slot(word.end) + 1, _slot(words[-1].end))):
                speech[slot] += min(word.end, _start(slot + 1)) - max(word.start, _start(slot))
        for slot, seconds in speech.items():
            is_new = seconds >= LEAST_SPEECH_SECONDS and slot not in self._snippets
            if is_new and (snippet := snippet_of(ear.audio(_start(slot), _start(slot + 1)))):
                self._snippets[slot] = snippet
        for slot in list(self._snippets)[:-MOST_SNIPPETS]:
            del self._snippets[slot]

    def within(self, start: float, end: float) -> list[Snippet]:
        return [each for slot, each in self._snippets.items() if start <= _start(slot + 0.5) <= end]

    def outside(self, start: float, end: float) -> list[Snippet]:
        return [each for slot, each in self._snippets.items() if not _slot(start) <= slot <= _slot(end)]


@dataclass(frozen=True)
class Cast:
    """The voices of one turn."""

    teller: VoicePrint = field(default_factory=VoicePrint)
    helper: VoicePrint | None = None
    others: Sequence[VoicePrint] = ()


class TableVoices:
    def __init__(self) -> None:
        self._prints: dict[str, VoicePrint] = defaultdict(VoicePrint)

    def cast(self, players: Iterable[str], teller: str, helper: str | None = None) -> Cast:
        others = [self._prints[player] for player in players if player not in (teller, helper)]
        return Cast(self._prints[teller], self._prints[helper] if helper else None, others)


def _slot(time: float) -> int:
    return math.floor(time / SLOT_SECONDS)


def _start(slot: float) -> float:
    return slot * SLOT_SECONDS
