"""Finds decks and the cards in them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePath

from voice_referee.cards.entries import build_deck
from voice_referee.cards.full_format import is_full_format, language_in, read_full_format
from voice_referee.cards.model import Card, Deck
from voice_referee.cards.names import card_id, deck_words
from voice_referee.cards.notes import Notes
from voice_referee.cards.text_file import decode, read_bytes
from voice_referee.cards.word_list import read_list
from voice_referee.errors import RefereeError
from voice_referee.language.current import per_language
from voice_referee.language.folders import language_file

DEFAULT_DECK = "seemannsgarn"
BUILT_IN_DECKS = (DEFAULT_DECK, "crime", "fairy-tale")
_EVERYDAY = ("nature-and-people", "things")


def load_deck(name_or_path: str | Path = DEFAULT_DECK) -> Deck:
    """A built-in deck by its name, or a word list, CSV or TOML file."""
    path = deck_file(name_or_path)
    return read_deck(read_bytes(path), path.name, path.parent) if path else _built_in(_key(name_or_path))


def deck_file(name_or_path: str | Path) -> Path | None:
    """None for a built-in deck."""
    if isinstance(name_or_path, str) and _key(name_or_path) in BUILT_IN_DECKS:
        return None
    path = Path(name_or_path).expanduser()
    if not path.is_file():
        raise RefereeError("cards.no-such-deck", deck=name_or_path, built_in=", ".join(BUILT_IN_DECKS))
    return path


def language_of(name_or_path: str | Path | None) -> str | None:
    """The language that a deck's file states. A built-in deck is there in all of them."""
    with suppress(RefereeError, OSError):
        if name_or_path and (path := deck_file(name_or_path)):
            text = decode(read_bytes(path), path.name, Notes())
            return language_in(text) if is_full_format(text, path.name) else None
    return None


def _key(name: str | Path) -> str:
    return str(name).lower().replace(" ", "-")


def read_deck(data: bytes, filename: str, folder: Path | None = None) -> Deck:
    """Picture files are looked for in `folder`. Without one, the cards go without them."""
    notes = Notes()  # Those who show them ask `review`.
    text = decode(data, filename, notes)
    path = PurePath(filename)
    if is_full_format(text, filename):
        name, entries = read_full_format(text, filename)
        return build_deck(name or path.stem, entries, filename, folder)
    listed = build_deck(path.stem, read_list(text, filename, notes), filename, folder)
    return replace(listed, cards=with_known_words(listed.cards))


def find_cards(deck: Deck, words: Iterable[str]) -> tuple[Card, ...]:
    """The deck's cards with these ids or names. Any other word is a card known by its name alone."""
    known = {card_id(card.name): card for card in deck.cards} | {card.id: card for card in deck.cards}
    found: dict[str, Card] = {}
    for word in words:
        key = card_id(word)
        if not key:
            raise RefereeError("cards.not-a-name", word=word)
        card = known.get(key) or Card.named(key)
        if card.id in found:
            raise RefereeError("cards.named-twice", card=card.id)
        found[card.id] = card
    cards = tuple(found.values())
    filled = cards if all(key in known for key in found) else with_known_words(cards)
    return tuple(known.get(card.id, card) for card in filled)


@per_language()
def _built_in(name: str) -> Deck:
    return load_deck(language_file(f"decks/{name}.toml"))


@per_language()
def _known_cards() -> dict[str, Card]:
    """The built-in decks' cards and the everyday nouns, which are no deck to play with."""
    everyday = (load_deck(language_file(f"everyday/{name}.toml")) for name in _EVERYDAY)
    decks = [*everyday, *map(_built_in, reversed(BUILT_IN_DECKS))]
    return {card.id: card for deck in decks for card in deck.cards}


def with_known_words(cards: Sequence[Card]) -> tuple[Card, ...]:
    """A card that we know by its name gets our words and picture, unless it brings its own."""
    taken = {card_id(word) for card in cards for word in (card.name, *card.terms)}

    def free(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(word for word in words if card_id(word) not in taken)

    def filled(card: Card) -> Card:
        forms = (card.id, *map(card.id.removesuffix, deck_words()["plural_endings"]))
        model = next(filter(None, map(_known_cards().get, forms)), None)
        if model is None:
            return card
        if not (card.terms or card.hints or card.descriptions):
            card = replace(
                card, terms=free(model.terms), hints=free(model.hints), descriptions=model.descriptions
            )
        return replace(card, picture=card.picture or model.picture)

    return tuple(map(filled, cards))
