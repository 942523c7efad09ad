"""The three piles of Tale Weavers: built in, or from a file of one's own."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from voice_referee.cards.entries import Entry, build_deck
from voice_referee.cards.loading import load_deck
from voice_referee.cards.model import Card, Deck
from voice_referee.cards.names import card_id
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
    if path.is_file() and path.suffix.lower() != ".toml":
        text = _MARKDOWN_HEADING.sub(r"\1", decode(read_bytes(path), path.name))
        rows = split_rows(text, path.name, commas=False)
        if _has_piles(rows):
            return _read_piles(rows, path.name)
    return as_plots(load_deck(name_or_path))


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
    """A lone "plot" far down a list of words is a card, not a heading."""
    kinds = [[_kind(cell) for cell in row.filled if _kind(cell)] for row in rows]
    return any(kinds[: _TITLE_ROWS + 1]) or len({kind for row in kinds for kind in row}) > 1


def _read_piles(rows: list[Row], filename: str) -> Piles:
    found = list(_cards(rows, filename))
    build_deck(filename, (Entry(line, Card(card_id(text), text)) for line, _, text in found), filename, None)
    return {kind: [text for _, pile, text in found if pile == kind] for kind in KINDS}


def _cards(rows: list[Row], filename: str) -> Iterator[tuple[int, str, str]]:
    """Headings may stand above sections, above columns, or beside each card."""
    columns: list[str | None] = []
    for number, row in enumerate(rows):
        cells = [" ".join(cell.split()) for cell in row.cells]
        kinds = [_kind(cell) for cell in cells]
        texts = [cell for cell, kind in zip(cells, kinds, strict=True) if cell and not kind]
        if not texts or len(set(filter(None, kinds))) > 1:
            columns = kinds
        elif len(headings := list(filter(None, columns))) > 1:
            yield from (
                (row.line, kind, cell) for kind, cell in zip(columns, cells, strict=False) if kind and cell
            )
        elif pile := next(filter(None, (*kinds, *headings)), None):
            yield row.line, pile, ", ".join(texts)
        elif number >= _TITLE_ROWS:
            raise LineError(filename, row.line, "put Characters, Settings or Plots above this card.")
