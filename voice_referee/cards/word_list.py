"""Reads cards from a plain list of words, or from a spreadsheet saved as CSV."""

import re
from collections import defaultdict
from collections.abc import Iterator

from voice_referee.cards.entries import Entry
from voice_referee.cards.headings import column_of, split_header
from voice_referee.cards.model import Card
from voice_referee.cards.names import card_id, is_sentence, split_descriptions, split_terms
from voice_referee.cards.rows import Row, is_spreadsheet, split_rows
from voice_referee.cards.text_file import LineError

_FEWEST_ROWS = 8
"""With fewer rows than this, the first column alone would be too small a deck to play."""


def read_list(text: str, filename: str) -> Iterator[Entry]:
    rows = split_rows(text, filename)
    header, below = split_header(rows, filename)
    if header and len(header.filled) > 1:
        return _table(header, below)
    if _are_sentences(below):
        _, below = split_header(split_rows(text, filename, commas=False), filename)
        joint = ", " if is_spreadsheet(filename) else "; "
        return (_entry(row.line, joint.join(_words(row))) for row in below)
    return _list(below, filename)


def _table(header: Row, rows: list[Row]) -> Iterator[Entry]:
    fields = [column_of(heading) for heading in header.cells]
    for row in rows:
        if row.cells == header.cells:
            continue
        values: defaultdict[str | None, list[str]] = defaultdict(list)
        for index, cell in enumerate(row.cells):
            # Terms typed with commas but no quotes spill past the last column.
            values[fields[min(index, len(fields) - 1)]].append(cell)
        name, picture = (next(filter(None, values[field]), "") for field in ("name", "picture"))
        terms, hints, descriptions = (
            "\n".join(values[field]) for field in ("terms", "hints", "descriptions")
        )
        if name or terms or hints or descriptions or picture:
            yield _entry(row.line, name, terms, hints, descriptions, picture)


def _list(rows: list[Row], filename: str) -> Iterator[Entry]:
    row_is_card = _is_a_card_a_row(rows, filename)
    for row in rows:
        words = _words(row)
        name, colon, terms = "\n".join(words).partition(":")
        if colon and "\n" not in name:
            yield _entry(row.line, name, terms)
        elif row_is_card:
            # With no header, the other cells may as well be a category or a note, so they must make no foul.
            yield _entry(row.line, words[0], hints="\n".join(words[1:]))
        else:
            yield from (_entry(row.line, name) for word in words for name in split_terms(word) or [word])


def _is_a_card_a_row(rows: list[Row], filename: str) -> bool:
    """With no header, words that share a row are a card and its terms, or else several cards."""
    shared = [row for row in rows if len(_words(row)) > 1 and ":" not in _words(row)[0]]
    if not shared or len(rows) == 1:
        return False
    few = len(rows) < _FEWEST_ROWS
    if is_spreadsheet(filename):
        if not few:
            return True
        fix = "Put the header name,terms above them, or list one card a row."
    else:
        widths = {len(_words(row)) for row in rows[:-1]}
        if few or (len(widths) == 1 and widths != {2}):
            return False
        fix = 'List one card a line, as "cat" or "cat: kitten, tabby".'
    raise LineError(filename, shared[0].line, f"are these several cards, or one card and its terms? {fix}")


def _words(row: Row) -> list[str]:
    """Without the row's number."""
    return [cell for cell in row.filled if not cell.isdecimal()] or row.filled


def _are_sentences(rows: list[Row]) -> bool:
    sentences = sum(is_sentence(re.split("[:,]", _words(row)[0])[0]) for row in rows)
    return sentences > len(rows) / 4


def _entry(
    line: int, name: str, terms: str = "", hints: str = "", descriptions: str = "", picture: str = ""
) -> Entry:
    name = " ".join(name.replace("\u2019", "'").split()).strip(",; ")
    if not is_sentence(name):
        name = name.lower().strip("\"'\u201c\u201d\u2018.*_ ")
    card = Card(
        card_id(name),
        name,
        split_terms(terms.lower()),
        split_terms(hints.lower()),
        split_descriptions(descriptions.lower()),
        picture or None,
    )
    return Entry(line, card)
