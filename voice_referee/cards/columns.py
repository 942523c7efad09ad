"""Finds a table's header, and what each of its columns holds."""

import re

from voice_referee.cards.names import card_id
from voice_referee.cards.notes import Notes, quoted
from voice_referee.cards.pictures import is_picture_file
from voice_referee.cards.rows import Row, is_spreadsheet
from voice_referee.cards.text_file import LineError

# In English, German, French, Spanish, Italian and Dutch. "Photo name" is a picture, so the name comes last.
_COLUMNS = {
    "picture": r"(picture|pic|image|img|photo(graph)?|emoji|icon|foto|imagen)s?|bild(er|datei)?|immagine",
    "terms": r"terms?|synonym(s|e|es)?|alias(es)?|(other|alternative)-(name|word)s?|alternatives?|also|aka"
    r"|also-(called|known-as)|nicknames?|sin[oó]nim(os?|i)|synoniem(en)?",
    "hints": r"hints?|associations?|clues?|hinweise?|tipps?|indices?|pistas?",
    "descriptions": r"descriptions?|beschreibung(en)?|descripci[oó]n|descrizione|beschrijving",
    "name": r"(name|word|title|card|motif|noun|item|object|thing|person)s?|people|who"
    r"|karten?|wort|wörter|begriffe?|motive?|namen|(carte|mot|nom|nombre|palabra|carta)s?"
    r"|nome|parola|kaart|woord|naam",
}
_QUALIFIER = r"(card|motif|my|full|first|extra|file|filename|name|path|link|url|list|text|optional|s|\d+)"
_HEADINGS = {
    field: re.compile(rf"({_QUALIFIER}-){{0,2}}({words})\d*(-{_QUALIFIER}){{0,3}}")
    for field, words in _COLUMNS.items()
}
_ALSO_A_CARD = re.compile(r"card|motive|person|people|who|karte|cart[ae]|kaart|.*-(card|file|list|path)s?")
_HEADER_WITHIN = 10
_TITLE_ROWS = 2
_SAMPLE = 100
"""The rows that show what a column holds."""


def column_of(heading: str) -> str | None:
    """The field of a card that a column with this heading holds: `Synonym 2` gives `terms`."""
    key = card_id(heading)
    return next((field for field, pattern in _HEADINGS.items() if pattern.fullmatch(key)), None)


def find_header(rows: list[Row], filename: str) -> int | None:
    """Its place among the rows."""
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        fields = {column_of(cell) for cell in row.filled}
        among_cards = None in fields and not (_heads_names(row) or _is_table(row, filename))
        if "name" in fields and len(fields - {None}) > 1 and not among_cards:
            return index
        above, below = rows[:index], rows[index + 1 :]
        if index > _TITLE_ROWS or row.bulleted or any(len(title.filled) > 1 for title in above):
            continue
        if _heads_columns(row, below, filename) if len(row.filled) > 1 else _heads_list(row, above, filename):
            return index
    return None


def _heads_names(row: Row) -> bool:
    return any(column_of(cell) == "name" and not _ALSO_A_CARD.fullmatch(card_id(cell)) for cell in row.filled)


def _is_table(row: Row, filename: str) -> bool:
    """Cells that are pasted from a spreadsheet have tabs between them."""
    return is_spreadsheet(filename) or "\t" in row.text.strip()


def _heads_list(row: Row, above: list[Row], filename: str) -> bool:
    if not above:
        return _heads_names(row) or (is_spreadsheet(filename) and column_of(row.filled[0]) == "name")
    # Below another line, "thing" and "title" are more likely the second card.
    is_usual = re.fullmatch(r".*(name|word|s)", card_id(row.filled[0]))
    return _heads_names(row) and bool(is_usual) and not any(map(_is_plain_word, above))


def _is_plain_word(row: Row) -> bool:
    return row.bulleted or (row.filled[0].isalpha() and row.filled[0].islower())


def _heads_columns(row: Row, below: list[Row], filename: str) -> bool:
    """With one known heading or none, the row could also be cards."""
    if not below:
        return False
    if _heads_names(row) or _pictures_column(row, below) is not None:
        return True
    is_table = _is_table(row, filename)
    # Among a list's several cards a line, "clue" and "photo" are cards.
    known = [cell for cell in row.filled if column_of(cell)]
    if any(is_table or column_of(cell) == "terms" or card_id(cell) == "hints" for cell in known):
        return True
    if is_table and all(cell[0].isupper() for cell in row.filled) and _has_small_column(row, below):
        problem = f"is {quoted(', '.join(row.filled))} a header or a card?"
        raise LineError(filename, row.line, f"{problem} Use a header such as name,terms,hints,picture.")
    return False


def _cells(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows[:_SAMPLE] if column < len(row.cells) and row.cells[column]]


def _has_small_column(row: Row, below: list[Row]) -> bool:
    if sum(len(other.filled) > 1 for other in below) <= len(below) / 2:
        return False
    columns = (_cells(below, column) for column, cell in enumerate(row.cells) if cell)
    return any(len(cells) > 1 and all(cell[0].islower() for cell in cells) for cells in columns)


def _pictures_column(header: Row, rows: list[Row]) -> int | None:
    """Whatever its heading, a column of picture files can be nothing else."""
    for column, heading in enumerate(header.cells):
        cells = _cells(rows, column)
        if heading and not is_picture_file(heading) and cells and all(map(is_picture_file, cells)):
            return column
    return None


def fields_of(header: Row, rows: list[Row], filename: str, notes: Notes) -> list[str | None]:
    """By column. If no heading says which holds the names, it is the first with words in it."""
    fields = [column_of(heading) for heading in header.cells]
    if "picture" not in fields and (pictures := _pictures_column(header, rows)) is not None:
        fields[pictures] = "picture"
    if "name" in fields:
        return fields
    for column, heading in enumerate(header.cells):
        is_free = fields[column] is None or card_id(heading) == "term"
        if is_free and not all(map(str.isdecimal, _cells(rows, column))):
            notes.add(header.line, f"took the cards' names from {column_label(header, column)}")
            return [*fields[:column], "name", *fields[column + 1 :]]
    raise LineError(filename, header.line, f'the header {quoted(header.text)} needs a column "name".')


def column_label(header: Row, column: int) -> str:
    heading = header.cells[column] if column < len(header.cells) else ""
    return f"the column {quoted(heading)}" if heading else f"column {column + 1}"
