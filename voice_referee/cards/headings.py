"""Tells a list's title and header from its cards."""

import re
from itertools import pairwise

from voice_referee.cards.names import card_id, is_sentence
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
    r"(?<!playing-)(?<!shopping-)(?<!-of-)\b"
    r"(deck(?!-chair|-of-cards)|cards|words|(word)?list|nouns|motifs|things|objects|items|title)\b"
)
_SMALL_WORDS = frozenset({"around", "at", "by", "for", "from", "in", "my", "on", "our", "the"})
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
    if row.bulleted or index > _TITLE_ROWS or (index == len(rows) - 1 and len(row.filled) > 1):
        return False
    if any(len(above.filled) > 1 for above in rows[:index]):
        return False
    everyday = "card" in map(card_id, row.cells)
    return not everyday or (is_spreadsheet(filename) and (index == 0 or len(row.filled) > 1))


def _is_title(row: Row, rest: list[Row], filename: str) -> bool:
    text = ", ".join(row.filled)
    if row.bulleted or (len(row.filled) > 1 and any(len(other.filled) > 1 for other in rest)):
        return False
    if text.endswith(":") or all(other.bulleted for other in rest):
        return True
    if is_sentence(text) and sum(is_sentence(other.filled[0]) for other in rest) > len(rest) / 4:
        return False
    if _TITLE_WORD.search(card_id(text)):
        return True
    if text == text.lower() or ": " in text or len(row.filled) > 1:
        return False
    if len(rest) == 1:
        return len(rest[0].filled) > 1
    return _looks_like_title(row, rest, filename)


def _looks_like_title(row: Row, rest: list[Row], filename: str) -> bool:
    """One sign alone may be chance. Two make a title."""
    text, others = row.filled[0], [other.filled[0] for other in rest]
    stands_apart = rest[0].line > row.line + 1 and all(b.line == a.line + 1 for a, b in pairwise(rest))
    extra_words = text.count(" ") - max(other.count(" ") for other in others)
    signs = (
        stands_apart,
        extra_words > 0,
        extra_words > 0 and not _SMALL_WORDS.isdisjoint(text.lower().split()),
        all(other == other.lower() for other in others),
        all(len(other.filled) > 1 for other in rest),
    )
    if sum(signs) < 2 and (stands_apart or extra_words > 1):
        problem = f'is "{text}" a title or a card? Put # before a title, or move a card further down.'
        raise LineError(filename, row.line, problem)
    return sum(signs) > 1
