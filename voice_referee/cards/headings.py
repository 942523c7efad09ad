"""Tells a list's title and headings from its cards. In doubt a line is a card, and the doubt is noted."""

import re
from itertools import pairwise

from voice_referee.cards.names import card_id, deck_words, is_sentence
from voice_referee.cards.notes import Notes, excerpt
from voice_referee.cards.rows import Row
from voice_referee.cards.text_file import LineError

_MARKED = re.compile(r".*:[*_]*|\[.*\]|([-=~])\1+ ?\w.*\1\1")
"""Garden: and [Garden] and == Garden =="""
_TITLE_ROWS = 2


def is_heading(row: Row) -> bool:
    """By its own marks, wherever it stands."""
    if len(row.filled) > 1:
        return False
    return row.filled[0].endswith(":") or bool(_MARKED.fullmatch(row.text.strip(",;\t ")))


def without_headings(rows: list[Row], filename: str, notes: Notes, *, titled: bool) -> list[Row]:
    """`titled`: the first rows may be a title."""
    for _ in range(_TITLE_ROWS * titled):
        if len(rows) > 1 and _is_title(rows[0], rows[1:], filename):
            notes.skip(rows[0].line, "title", ", ".join(rows[0].filled))
            rows = rows[1:]
    headings = _headings(rows)
    for row in rows:
        if row.line in headings:
            notes.skip(row.line, "heading", ", ".join(row.filled))
    cards = [row for row in rows if row.line not in headings]
    for row in _standing_out(cards):
        notes.add(row.line, "cards.took-for-card", text=excerpt(row.filled[0]))
    return cards


def _headings(rows: list[Row]) -> set[int]:
    """Their lines."""
    lines = {row.line for row in rows if is_heading(row)}
    lines |= {row.line for row in _block_starts(rows) if row.underlined and len(row.filled) == 1}
    # A few plain lines, each above bullets.
    plain = [row.line for row in rows if not row.bulleted]
    above_bullets = [a.line for a, b in pairwise(rows) if b.bulleted and not a.bulleted]
    if plain == above_bullets and len(plain) <= len(rows) / 3:
        lines |= set(plain)
    return lines


def _block_starts(rows: list[Row]) -> list[Row]:
    return [*rows[:1], *(b for a, b in pairwise(rows) if b.line > a.line + 1 + a.underlined)]


def _standing_out(rows: list[Row]) -> list[Row]:
    """Unmarked titles and headings look like names: "Summer Party" is written as "Grandpa Joe" is."""
    starts = {row.line for row in _block_starts(rows)}
    others = [row.filled[0] for row in rows if row.line not in starts]
    if len(others) <= len(starts):
        return []
    small, capitals = all(text == text.lower() for text in others), any(map(str.isupper, others))
    most_spaces = max(text.count(" ") for text in others)

    def stands_out(text: str) -> bool:
        if text == text.lower() or ":" in text:
            return False
        return small or (text.isupper() and not capitals) or text.count(" ") > most_spaces

    return [row for row in rows if row.line in starts and len(row.filled) == 1 and stands_out(row.filled[0])]


def _is_title(row: Row, rest: list[Row], filename: str) -> bool:
    text = row.filled[0]
    if row.bulleted or (len(row.filled) > 1 and any(len(other.filled) > 1 for other in rest)):
        return False
    if is_heading(row) or row.underlined or all(other.bulleted for other in rest):
        return True
    if is_sentence(text) and sum(is_sentence(other.filled[0]) for other in rest) > len(rest) / 4:
        return False
    if re.search(deck_words()["title"], card_id(text.partition(":")[0])):
        return True
    if text == text.lower() or ": " in text or len(row.with_whole_numbers().filled) > 1:
        return False
    if len(rest) == 1:
        return len(rest[0].filled) > 2
    if [start.line for start in _block_starts([row, *rest])] != [row.line, rest[0].line]:
        return False
    # The only blank line of the list is below it.
    if all(other.filled[0] == other.filled[0].lower() for other in rest):
        return True
    if text.count(" ") > max(other.filled[0].count(" ") for other in rest):
        return True
    raise LineError(filename, row.line, "cards.title-or-card", text=excerpt(text))
