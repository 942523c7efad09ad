"""The terms that a recogniser should listen for."""

from collections.abc import Mapping, Sequence

from voice_referee.cards.model import Card
from voice_referee.language.forms import plurals

MOST_SOUGHT = 20


def expected_terms(cards: Sequence[Card], accepted: Mapping[str, Sequence[str]] | None = None) -> list[str]:
    """The same for due and forbidden cards, so that hearing favours neither."""
    terms = []
    for card in cards:
        terms += [
            card.name,
            *plurals(card.name),
            *card.terms,
            *card.hints,
            *(accepted or {}).get(card.id, ()),
        ]
    return list(dict.fromkeys(terms))


def sought_terms(due: Card, suspect: Card | None) -> list[str]:
    """What a second hearing decides between. A suspect's name is there so that "cat" is not made a "rat"."""
    return [*([suspect.name] if suspect else []), due.name, *due.terms[:MOST_SOUGHT]]
