"""What lingers in view, words and cards, without giving the order of the cards away."""

from itertools import groupby

from voice_referee.hearing.words import Heard, Word
from voice_referee.host.outputs import Segment

MOST_WORDS = 24
IN_VIEW = 1.5
"""Seconds that a revealed card stays in view, however soon the next one follows."""


class Captions:
    def __init__(self) -> None:
        self.changes = 0
        self.fresh: dict[str, float] = {}
        """The cards just revealed, with the seconds that each has left."""
        self._committed: list[Word] = []
        self._tentative: tuple[Word, ...] = ()
        self._lit: tuple[int, float] | None = None
        """How many words the latest matched term has, and where it ends."""
        self._since = float("-inf")

    def hear(self, heard: Heard) -> None:
        self.changes += bool(heard.committed or heard.tentative != self._tentative)
        self._committed = [*self._committed[-MOST_WORDS:], *heard.committed]
        self._tentative = heard.tentative

    def light(self, term: str, at: float) -> None:
        self.changes += 1
        if self._lit:
            self._since = max(self._since, self._lit[1])
        self._lit = (len(term.split()), at)

    def show(self, card: str) -> None:
        self.fresh[card] = IN_VIEW

    def age(self, seconds: float) -> None:
        self.fresh = {card: left - seconds for card, left in self.fresh.items() if left > seconds}

    def clear(self, since: float) -> None:
        self.fresh = {}
        self.changes += 1
        self._since, self._lit = max(self._since, since), None

    def segments(self) -> tuple[Segment, ...]:
        words = [word for word in (*self._committed, *self._tentative) if word.middle > self._since]
        words = words[-MOST_WORDS:]
        length, end = self._lit or (0, 0.0)
        lit = [word for word in words if word.middle <= end][-length:] if length else []
        return tuple(
            Segment(text=" ".join(word.text for word in run), lit=is_lit, tentative=tentative)
            for (is_lit, tentative), run in groupby(
                words, lambda word: (word in lit, word in self._tentative)
            )
        )
