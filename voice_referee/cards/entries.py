"""Checks the cards that a file lists, whatever its format, and makes them a deck."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from voice_referee.cards.model import Card, Deck
from voice_referee.cards.nouns import checked_article
from voice_referee.cards.picture_folder import PictureFolder
from voice_referee.cards.pictures import locate
from voice_referee.cards.text_file import LineError
from voice_referee.errors import RefereeError

MAX_CARDS = 2000
MAX_NAME_LENGTH = 120
MAX_PHRASE_LENGTH = 200
MAX_PHRASES = 300
"""A card's terms, hints and descriptions together."""


@dataclass(frozen=True)
class Entry:
    line: int
    card: Card
    """Its picture is still as the file wrote it."""


def build_deck(name: str, entries: Iterable[Entry], filename: str, folder: Path | None) -> Deck:
    cards: list[Card] = []
    lines: dict[str, int] = {}
    pictures = PictureFolder(folder) if folder else None
    for entry in entries:
        card = entry.card
        try:
            if len(cards) == MAX_CARDS:
                raise RefereeError("cards.too-many-cards", most=MAX_CARDS)
            _check(card)
            if card.id in lines:
                raise RefereeError("cards.listed-twice", card=card.name, first=lines[card.id])
            picture = locate(card.picture, pictures) if card.picture else None
            cards.append(replace(card, picture=picture, article=checked_article(card.article or "")))
        except RefereeError as error:
            raise LineError(filename, entry.line, error.key, **error.values) from error
        lines[card.id] = entry.line
    if not cards:
        raise RefereeError("cards.no-cards", file=filename)
    return Deck(name, tuple(cards))


def _check(card: Card) -> None:
    phrases = card.terms + card.hints + card.descriptions
    if max(len(card.name), len(card.id)) > MAX_NAME_LENGTH:
        raise RefereeError("cards.name-too-long", most=MAX_NAME_LENGTH)
    if not card.id or not any(map(str.isalnum, card.name)):
        raise RefereeError("cards.needs-name")
    if len(phrases) > MAX_PHRASES:
        raise RefereeError("cards.too-many-phrases", most=MAX_PHRASES)
    if any(len(phrase) > MAX_PHRASE_LENGTH for phrase in phrases):
        raise RefereeError("cards.phrase-too-long", most=MAX_PHRASE_LENGTH)
