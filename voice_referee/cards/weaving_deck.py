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
from voice_referee.cards.rows import Row, split_rows
from voice_referee.cards.text_file import LineError, decode, read_bytes

Piles = dict[str, list[str]]

BUILT_IN = Path(__file__).parent / "weaving" / "tale-weavers.txt"
KINDS = ("character", "setting", "plot")
_TITLE_ROWS = 2
# It would pass for a comment.
_MARKDOWN_HEADING = re.compile(rf"^#+ *({'|'.join(KINDS)})s?( cards)?:? *$", re.IGNORECASE | re.MULTILINE)


def load_piles(name_or_path: str | Path = BUILT_IN) -> Piles:
    """Cards under the headings Characters, Settings and Plots. Any other deck gives plots alone."""
    path = BUILT_IN if name_or_path == BUILT_IN.stem else Path(name_or_path).expanduser()
    return (path.is_file() and own_piles(path, Notes())) or as_plots(load_deck(name_or_path))


def own_piles(path: Path, notes: Notes) -> Piles | None:
    """None if the file has no headings of piles."""
    if path.suffix.lower() == ".toml":
        return None
    text = _MARKDOWN_HEADING.sub(r"\1:", decode(read_bytes(path), path.name, notes))
    rows = split_rows(text, path.name, notes, commas=False)
    return _read_piles(rows, path.name, notes) if _has_piles(rows) else None


def as_plots(deck: Deck) -> Piles:
    return {"plot": [card.name for card in deck.cards]}


def shuffled_pile(own: Piles, kind: str, least: int, luck: Random) -> list[str]:
    """One's own cards, with built-in ones beneath if they are too few; else the whole built-in pile."""
    taken = {card_id(card) for cards in own.values() for card in cards}
    spare = [card for card in load_piles()[kind] if card_id(card) not in taken]
    cards = luck.sample(own.get(kind, []), len(own.get(kind, [])))
    luck.shuffle(spare)
    return cards + spare[: max(0, least - len(cards))] if cards else spare


def _kind(heading: str) -> str | None:
    word = card_id(heading).removesuffix("s").removesuffix("-card")
    return word if word in KINDS else None


def _has_piles(rows: list[Row]) -> bool:
    """A lone "plot" among a list's words is a card, not a heading."""
    if len({_kind(cell) for row in rows for cell in row.filled} - {None}) > 1:
        return True
    return any(
        _kind(cell) and (place == 0 or row.text not in KINDS)
        for place, row in enumerate(rows[: _TITLE_ROWS + 1])
        for cell in row.filled
    )


def _read_piles(rows: list[Row], filename: str, notes: Notes) -> Piles:
    found = list(_cards(rows, filename, notes))
    build_deck(filename, (Entry(line, Card(card_id(text), text)) for line, _, text in found), filename, None)
    return {kind: [text for _, pile, text in found if pile == kind] for kind in KINDS}


def _cards(rows: list[Row], filename: str, notes: Notes) -> Iterator[tuple[int, str, str]]:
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
            raise LineError(filename, row.line, "put Characters, Settings or Plots above this card.")


def _heads_a_column(row: Row, below: list[Row]) -> bool:
    """As "Plot,Author" does. In "plot,It rains" the heading stands beside a card, and so does the next."""
    pairs = (pair for other in below for pair in zip(row.cells, other.cells, strict=False))
    return any(_kind(cell) and under and not _kind(under) for cell, under in pairs)


def _by_column(row: Row, header: Row, notes: Notes) -> Iterator[tuple[int, str, str]]:
    if len(row.cells) > len(header.cells):
        row = row.with_whole_numbers()
    for column, cell in enumerate(row.cells):
        if cell and (pile := column < len(header.cells) and _kind(header.cells[column])):
            yield row.line, pile, " ".join(cell.split())
        elif cell:
            notes.add(header.line, f"ignored {column_label(header, column)}")
