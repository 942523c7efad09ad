"""Hearing new cards, which may be told in any order and allow no mistake."""

from collections.abc import Sequence

from voice_referee.cards.model import Card
from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard
from voice_referee.judging import thresholds
from voice_referee.judging.expecting import expected_terms
from voice_referee.judging.findings import Reveal
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.judging.scoring.matcher import Matcher
from voice_referee.judging.timeline import Timeline

LOOK_BACK_SECONDS = 24.0
# The order in which new cards flip is their order in the pile, so a flip must be surer than in a retelling.
SURE = 0.65


class Spotter:
    def __init__(self, matcher: Matcher, cards: Sequence[Card], *, ear: Ear | None = None) -> None:
        self._terms = expected_terms(cards)
        self._left = {card.id for card in cards}
        self._timeline = Timeline(matcher.evidence_finder(cards), ear, self._terms)
        self._used: list[Evidence] = []

    def expected_terms(self) -> list[str]:
        return self._terms

    def hear(self, heard: Heard) -> list[Reveal]:
        self._timeline.add(heard)
        return self._spot(SURE)

    def finish(self) -> list[Reveal]:
        if self._left:
            self._timeline.listen_again(LOOK_BACK_SECONDS)
        return self._spot(thresholds.PLAUSIBLE)

    def _spot(self, least: float) -> list[Reveal]:
        found = []
        # One term tells one card: the one that it fits best, at its first telling.
        for each in sorted(
            self._timeline.evidence, key=lambda each: (each.tells < 1, -each.tells * (each.tells < 1))
        ):
            if each.tells >= least and each.card in self._left and not any(map(each.overlaps, self._used)):
                self._left.remove(each.card)
                self._used.append(each)
                found.append(Reveal(each.card, each.term, each.end, each.figurative))
        return sorted(found, key=lambda reveal: reveal.at)
