"""Hears whether a card was worked into a story, in any words, and whether it borrows another's plot."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from voice_referee.games.tale_weavers.ideas import Idea, Weaving, as_fitted, bare, idea_settings, text_of
from voice_referee.hearing.words import Heard, Word

if TYPE_CHECKING:
    from voice_referee.judging.scoring.embeddings import Vectors
    from voice_referee.judging.scoring.matcher import Matcher

WINDOWS = (6, 12, 24)
"""Lengths, in words, of the stretches that are compared with a card."""
STRIDE = 3
OWN_WORDS = 5
"""With this many words more than its cards have, a telling is more than the cards read aloud."""


@dataclass(frozen=True)
class WorkedIn:
    card: str
    words: str
    """The stretch that is most like the card."""
    at: float


@dataclass(frozen=True)
class Borrowed:
    card: str


@dataclass(frozen=True)
class Elaborated:
    """The teller has gone beyond reading their cards aloud."""


WeaveFinding = WorkedIn | Borrowed | Elaborated


class WeaveListener:
    """Listens for `cards`. Words like one of `others` are borrowing, unless `allowed` fits them better."""

    def __init__(
        self,
        matcher: "Matcher",
        cards: Sequence[str],
        *,
        others: Sequence[str] = (),
        allowed: Sequence[str] = (),
    ) -> None:
        meanings = as_fitted(matcher)
        self._due = [Idea(meanings, card) for card in cards]
        self._others = list(others)
        self._rivals = (
            meanings.embed([bare(card) for card in (*others, *cards, *allowed)]) if others else None
        )
        self._read_aloud = sum(len(card.split()) for card in cards) + OWN_WORDS
        self._words: list[Word] = []
        self._story = Weaving(meanings)

    def expected_terms(self) -> Sequence[str]:
        return ()

    def hear(self, heard: Heard) -> list[WeaveFinding]:
        before = len(self._words)
        self._words += heard.committed
        findings: list[WeaveFinding] = []
        if heard.committed and (self._due or self._others):
            findings += self._weigh(self._story.add(heard.committed, list(windows_of(self._words, before))))
        if before < self._read_aloud <= len(self._words):
            findings.append(Elaborated())
        return findings

    def _weigh(self, vectors: "Vectors") -> list[WeaveFinding]:
        findings: list[WeaveFinding] = []
        for idea in [idea for idea in self._due if idea.is_told(self._story)]:
            self._due.remove(idea)
            best = idea.best_window(self._story)
            findings.append(WorkedIn(idea.card, text_of(best), best[-1].end))

        if self._rivals is not None:
            for likeness in vectors @ self._rivals.T:
                nearest = int(likeness.argmax())
                if nearest < len(self._others) and likeness[nearest] >= idea_settings().borrowed:
                    findings.append(Borrowed(self._others[nearest]))
                    self._others = []  # Once is enough to point out.
        return findings


def windows_of(words: Sequence[Word], before: int) -> Iterable[Sequence[Word]]:
    """The stretches that end after the first `before` words."""
    for end in range(before + 1, len(words) + 1):
        if end % STRIDE == 0 or end == len(words):
            yield from (words[end - length : end] for length in sorted({min(end, n) for n in WINDOWS}))
