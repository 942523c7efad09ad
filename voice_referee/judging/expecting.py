"""The terms that a recogniser should listen for."""

from collections.abc import Mapping, Sequence

from voice_referee.cards.model import Card


def expected_terms(cards: Sequence[Card], accepted: Mapping[str, Sequence[str]] | None = None) -> list[str]:
    """The same for due and forbidden cards, so that hearing favours neither."""
    terms = []
    for card in cards:
        plural = () if card.name.endswith("s") else (f"{card.name}s",)
        terms += [card.name, *plural, *card.terms, *card.hints, *(accepted or {}).get(card.id, ())]
    return list(dict.fromkeys(terms))
