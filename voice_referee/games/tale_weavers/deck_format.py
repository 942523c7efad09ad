"""The three piles of Tale Weavers: built in, or from a file of one's own."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from voice_referee.cards.columns import column_label
from voice_referee.cards.entries import Entry, build_deck
from voice_referee.cards.headings import is_heading
from voice_referee.cards.loading import load_deck
from voice_referee.cards.model import Card, Deck
from voice_referee.cards.names import card_id
from voice_referee.cards.notes import Notes
from voice_referee.cards.review import DeckFormat
from voice_referee.cards.rows import Row, split_rows
from voice_referee.cards.text_file import LineError, decode, read_bytes
from voice_referee.games.tale_weavers.rules.model import KINDS, Kind
from voice_referee.language.folders import language_data, language_file
from voice_referee.language.messages import worded

Piles = dict[Kind, list[str]]

BUILT_IN = "tale-weavers"
_TITLE_ROWS = 2
_MARKDOWN_HEADING = re.compile(r"^#++ *+([\w ]++):? *+$", re.MULTILINE)


def load_piles(name_or_path: str | Path = BUILT_IN) -> Piles:
    """Cards under the headings Characters, Settings and Plots. Any other deck gives plots alone."""
    is_built_in = name_or_path == BUILT_IN
    path = language_file(f"decks/{BUILT_IN}.txt") if is_built_in else Path(name_or_path).expanduser()
    return (path.is_file() and own_piles(path, Notes())) or as_plots(load_deck(name_or_path))


def own_piles(path: Path, notes: Notes) -> Piles | None:
    """None if the file has no headings of piles."""
    if path.suffix.lower() == ".toml":
        return None
    text = _MARKDOWN_HEADING.sub(_as_plain_heading, decode(read_bytes(path), path.name, notes))
    rows = split_rows(text, path.name, notes, commas=False)
    return _read_piles(rows, path.name, notes) if _has_piles(rows) else None


def as_plots(deck: Deck) -> Piles:
    return {"plot": [card.name for card in deck.cards]}


def shuffled_pile(own: Piles, kind: Kind, least: int, luck: Random) -> list[str]:
    """One's own cards, with built-in ones beneath if they are too few; else the whole built-in pile."""
    taken = {card_id(card) for cards in own.values() for card in cards}
    spare = [card for card in load_piles()[kind] if card_id(card) not in taken]
    cards = luck.sample(own.get(kind, []), len(own.get(kind, [])))
    luck.shuffle(spare)
    return cards + spare[: max(0, least - len(cards))] if cards else spare


def _describe(path: Path) -> list[str]:
    """A single pile may as well be a list of motifs."""
    piles = own_piles(path, Notes())
    if not piles or sum(map(bool, piles.values())) < 2:
        return []
    counts: dict[str, int] = {kind: len(cards) for kind, cards in piles.items()}
    cards = [worded(f"tale-weavers.deck-card-{kind}", card=card) for kind in piles for card in piles[kind]]
    return [worded("tale-weavers.deck-summary", deck=path.stem, **counts), *cards]


DECK_FORMAT = DeckFormat(read=own_piles, describe=_describe, names_only="tale-weavers.deck-names-only")


def _as_plain_heading(found: re.Match[str]) -> str:
    """It would pass for a comment."""
    return f"{found[1].strip()}:" if _kind(found[1]) else found[0]


def _headings() -> dict[str, list[str]]:
    return language_data("pile-headings.toml")


def _kind(heading: str) -> Kind | None:
    word = card_id(heading)
    return next((kind for kind in KINDS if word in _headings()[kind]), None)


def _has_piles(rows: list[Row]) -> bool:
    """A lone "plot" among a list's words is a card, not a heading."""
    if len({_kind(cell) for row in rows for cell in row.filled} - {None}) > 1:
        return True
    plain_words = [headings[0] for headings in _headings().values()]
    return any(
        _kind(cell) and (place == 0 or row.text not in plain_words)
        for place, row in enumerate(rows[: _TITLE_ROWS + 1])
        for cell in row.filled
    )


def _read_piles(rows: list[Row], filename: str, notes: Notes) -> Piles:
    found = list(_cards(rows, filename, notes))
    build_deck(filename, (Entry(line, Card(card_id(text), text)) for line, _, text in found), filename, None)
    return {kind: [text for _, pile, text in found if pile == kind] for kind in KINDS}


def _cards(rows: list[Row], filename: str, notes: Notes) -> Iterator[tuple[int, Kind, str]]:
    """Headings may stand above sections, above columns, or beside each card."""
    header: Row | None = None
    for number, row in enumerate(rows):
        piles = [pile for cell in row.cells if (pile := _kind(cell))]
        texts = [" ".join(cell.split()) for cell in row.with_whole_numbers().filled if not _kind(cell)]
        if (
            not texts
            or len(set(piles)) > 1
            or (not header and _heads_a_column(row, rows[number + 1 : number + 2]))
        ):
            header = row
        elif is_heading(row):
            notes.skip(row.line, "heading", row.filled[0])
        elif header and len(header.filled) > 1:
            yield from _by_column(row, header, notes)
        elif pile := next(filter(None, map(_kind, row.cells + (header.cells if header else ()))), None):
            yield row.line, pile, ", ".join(texts)
        elif number < _TITLE_ROWS:
            notes.skip(row.line, "title" if len(texts) == 1 else "header", ", ".join(texts))
        else:
            raise LineError(filename, row.line, "tale-weavers.deck-needs-heading")


def _heads_a_column(row: Row, below: list[Row]) -> bool:
    """As "Plot,Author" does. In "plot,It rains" the heading stands beside a card, and so does the next."""
    pairs = (pair for other in below for pair in zip(row.cells, other.cells, strict=False))
    return any(_kind(cell) and under and not _kind(under) for cell, under in pairs)


def _by_column(row: Row, header: Row, notes: Notes) -> Iterator[tuple[int, Kind, str]]:
    if len(row.cells) > len(header.cells):
        row = row.with_whole_numbers()
    for column, cell in enumerate(row.cells):
        if cell and (pile := column < len(header.cells) and _kind(header.cells[column])):
            yield row.line, pile, " ".join(cell.split())
        elif cell:
            notes.add(header.line, "cards.ignored-column", **column_label(header, column))
