"""Tells a list's title and header from its cards."""

import re
from itertools import pairwise

from voice_referee.cards.names import card_id
from voice_referee.cards.rows import Row, is_spreadsheet
from voice_referee.cards.text_file import LineError

_COLUMNS = {
    "name": r"(card-|motif-)?(name|word|title)s?|cards?|motifs?|nouns?|items?|objects?|things?",
    "terms": r"terms?|synonyms?|alias(es)?|other-(names|words)|alternatives?|also",
    "hints": r"hints?|associations?|clues?",
    "descriptions": r"descriptions?",
    "picture": r"pictures?|images?|photos?|emoji",
}
_TITLE_WORD = re.compile(
    r"(?<!playing-)(?<!shopping-)(?<!-of-)\b(deck(?!-chair|-of-cards)|cards|words|(word)?list|nouns|motifs|things)\b"
)
_HEADER_WITHIN = 10
_TITLE_ROWS = 2


def column_of(heading: str) -> str | None:
    """The field of a card that a column with this heading holds: `Synonym 2` gives `terms`."""
    key = card_id(heading).rstrip("-0123456789")
    return next((field for field, pattern in _COLUMNS.items() if re.fullmatch(pattern, key)), None)


def split_header(rows: list[Row], filename: str) -> tuple[Row | None, list[Row]]:
    """The header, if there is one, and the rows below it and any title."""
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        fields = {column_of(cell) for cell in row.cells} - {None}
        if "name" in fields and (len(fields) > 1 or _heads_names(rows, index, filename)):
            return row, rows[index + 1 :]
    for _ in range(_TITLE_ROWS):
        if len(rows) > 1 and _is_title(rows[0], rows[1:], filename):
            rows = rows[1:]
    return None, rows


def _heads_names(rows: list[Row], index: int, filename: str) -> bool:
    """A heading with no other known one beside it could also be a card."""
    row = rows[index]
    if row.bulleted or index == len(rows) - 1 or index > _TITLE_ROWS:
        return False
    if any(len(above.filled) > 1 for above in rows[:index]):
        return False
    everyday = "card" in map(card_id, row.cells)
    return not everyday or (is_spreadsheet(filename) and (index == 0 or len(row.filled) > 1))


def _is_title(row: Row, rest: list[Row], filename: str) -> bool:
    if len(row.filled) > 1 or row.bulleted:
        return False
    text = row.filled[0]
    if text.endswith(":") or _TITLE_WORD.search(card_id(text)) or all(other.bulleted for other in rest):
        return True
    if text == text.lower() or ": " in text:
        return False
    if len(rest) == 1:
        return len(rest[0].filled) > 1
    stands_apart = rest[0].line > row.line + 1 and all(b.line == a.line + 1 for a, b in pairwise(rest))
    alone_in_capitals = all(other.filled[0] == other.filled[0].lower() for other in rest)
    alone_in_its_row = all(len(other.filled) > 1 for other in rest)
    longer_than_all = all(text.count(" ") > other.filled[0].count(" ") for other in rest)
    if (
        text.count(" ") > 1
        and all(" " not in other.filled[0] for other in rest)
        and "of" not in text.lower().split()
    ):
        return True
    if stands_apart + alone_in_capitals + alone_in_its_row + longer_than_all > 1:
        return True
    if stands_apart:
        problem = f'is "{text}" a title or a card? Put # before a title, or remove the gap below a card.'
        raise LineError(filename, row.line, problem)
    return False
