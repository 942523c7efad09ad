"""Finds decks and the cards in them."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from voice_referee.cards.model import Card, Deck
from voice_referee.errors import RefereeError

DEFAULT_DECK = "seemannsgarn"
_FOLDER = Path(__file__).parent / "decks"


def load_deck(name_or_path: str | Path = DEFAULT_DECK) -> Deck:
    path = _FOLDER / f"{name_or_path}.toml"
    if not path.is_file():
        raise RefereeError(f"There is no deck named {name_or_path}.")
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    cards = (
        Card(
            id=key,
            name=entry.get("name", key.replace("-", " ")),
            terms=_split(entry["terms"], ","),
            hints=_split(entry["hints"], ","),
            descriptions=_split(entry["descriptions"], ";"),
        )
        for key, entry in data["cards"].items()
    )
    return Deck(data["name"], tuple(cards))


def find_cards(deck: Deck, words: Iterable[str]) -> tuple[Card, ...]:
    """The deck's cards with these ids or names; any other word is a card known by its name alone."""
    known = {_card_id(label): card for card in deck.cards for label in (card.name, card.id)}
    found: dict[str, Card] = {}
    for word in words:
        key = _card_id(word)
        if not key:
            raise RefereeError(f"A card needs a name with a letter or digit, not {word!r}.")
        card = known.get(key) or Card.named(key)
        if card.id in found:
            raise RefereeError(f"The card {card.id} is listed twice.")
        found[card.id] = card
    return tuple(found.values())


def _card_id(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower().replace("'", "")))


def _split(text: str, separator: str) -> tuple[str, ...]:
    return tuple(" ".join(part.split()) for part in text.split(separator) if part.strip())
