"""Hears whether a card was worked into a story, in any words, and whether it borrows another's plot."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from voice_referee.cards.names import deck_words
from voice_referee.hearing.words import Heard, Word

if TYPE_CHECKING:
    from voice_referee.judging.scoring.embeddings import Vectors
    from voice_referee.judging.scoring.matcher import Matcher

WINDOWS = (6, 12, 24)
"""Lengths, in words, of the stretches that are compared with a card."""
STRIDE = 3
# These three were fitted on benchmarks/weaves/tuning.jsonl.
MARGIN_WEIGHT = 2.0
GAPPED_WEIGHT = 1.09
WORKED_IN = 0.73
LIKE_ONE_WORD = 0.5
BORROWED = 0.55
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


class _Evidence:
    """How far the story so far tells one card. Naming the goose does not yet tell what the goose does, so
    the story must be more like the whole card than like any one word, and like the card without any one."""

    def __init__(self, matcher: "Matcher", card: str) -> None:
        self.card = card
        self.best: Sequence[Word] = ()
        whole = _plain(card).split()
        self._words = [word for word in whole if word not in deck_words()["articles"]] or [card]
        self._lemmas = set(matcher.lemmas(" ".join(self._words)))
        gapped = [" ".join(word for word in whole if word != gap) for gap in self._words]
        self._vectors = matcher.embed([" ".join(whole), *self._words, *gapped])
        self._likeness = self._wholeness = -math.inf
        self._gapped = [-math.inf] * len(gapped)

    def weigh(self, window: Sequence[Word], vector: "Vectors") -> None:
        whole, *rest = (self._vectors @ vector).tolist()
        single, gapped = rest[: len(self._words)], rest[len(self._words) :]
        self._wholeness = max(self._wholeness, whole + MARGIN_WEIGHT * (whole - max(single)))
        self._gapped = list(map(max, self._gapped, gapped))
        if whole > self._likeness:
            self._likeness, self.best = whole, window

    def is_told(self, lemmas: set[str]) -> bool:
        if self._lemmas and self._lemmas <= lemmas:
            return True
        if len(self._words) == 1:
            return self._likeness >= LIKE_ONE_WORD
        return self._wholeness + GAPPED_WEIGHT * min(self._gapped) >= WORKED_IN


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
        self._matcher = matcher
        self._due = [_Evidence(matcher, card) for card in cards]
        self._others = list(others)
        self._rivals = (
            matcher.embed([_plain(card) for card in (*others, *cards, *allowed)]) if others else None
        )
        self._read_aloud = sum(len(card.split()) for card in cards) + OWN_WORDS
        self._words: list[Word] = []
        self._lemmas: set[str] = set()

    def expected_terms(self) -> Sequence[str]:
        return ()

    def hear(self, heard: Heard) -> list[WeaveFinding]:
        before = len(self._words)
        self._words += heard.committed
        findings: list[WeaveFinding] = []
        if heard.committed and (self._due or self._others):
            self._lemmas.update(self._matcher.lemmas(_text(heard.committed)))
            findings += self._weigh(list(self._windows(before)))
        if before < self._read_aloud <= len(self._words):
            findings.append(Elaborated())
        return findings

    def _windows(self, before: int) -> Iterable[Sequence[Word]]:
        count = len(self._words)
        for end in range(before + 1, count + 1):
            if end % STRIDE == 0 or end == count:
                yield from (
                    self._words[end - length : end] for length in sorted({min(end, n) for n in WINDOWS})
                )

    def _weigh(self, windows: Sequence[Sequence[Word]]) -> list[WeaveFinding]:
        vectors = self._matcher.embed([_plain(_text(window)) for window in windows])
        for evidence in self._due:
            for window, vector in zip(windows, vectors, strict=True):
                evidence.weigh(window, vector)
        told = [evidence for evidence in self._due if evidence.is_told(self._lemmas)]
        self._due = [evidence for evidence in self._due if evidence not in told]
        findings: list[WeaveFinding] = [WorkedIn(one.card, _text(one.best), one.best[-1].end) for one in told]

        if self._rivals is not None:
            for likeness in vectors @ self._rivals.T:
                nearest = int(likeness.argmax())
                if nearest < len(self._others) and likeness[nearest] >= BORROWED:
                    findings.append(Borrowed(self._others[nearest]))
                    self._others = []  # Once is enough to point out.
        return findings


def _text(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


def _plain(text: str) -> str:
    """Without capitals and punctuation, in which transcripts differ."""
    return " ".join(re.findall(r"[\w']+", text.lower()))
