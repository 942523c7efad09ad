"""The terms that a recogniser should listen for."""

from collections.abc import Mapping, Sequence

from voice_referee.cards.model import Card
from voice_referee.language.forms import plurals


def expected_terms(
    soon: Sequence[Card], others: Sequence[Card] = (), accepted: Mapping[str, Sequence[str]] | None = None
) -> list[str]:
    """Hints make no foul, so they matter only for the cards that come `soon`."""
    plain = (term for card in (*soon, *others) for term in (card.name, *plurals(card.name), *card.terms))
    hints = (term for card in soon for term in (*card.hints, *(accepted or {}).get(card.id, ())))
    return list(dict.fromkeys([*plain, *hints]))
