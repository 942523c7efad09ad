"""Splits a typed list or a saved spreadsheet into rows of cells."""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import PurePath

from voice_referee.cards.text_file import LineError

_SEPARATOR = re.compile(r"[,;\t|]")
_QUOTED = re.compile(r'"[^"]*"')
_BULLET = re.compile(
    r"""[-*+•◦▪·●☐\u2013\u2014\uf0b7] \s* (?:\[[ xX]?\]\s*)?  # - and - [x]
      | \(? \#? \d+ \s? (?:[.):](?!\d)|-\s) \s*                # 1. and (1) and 1 -, but not 9-iron or 4.5
      | \#\d+\s+""",
    re.VERBOSE,
)
_RULE = re.compile(r"[-=_*~:+.`\s]*")
_NOTE = re.compile(r"#.|//|sep=", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    """Trimmed. Empty cells stay in their column, but for those at the end."""
    bulleted: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def is_spreadsheet(filename: str) -> bool:
    return PurePath(filename).suffix.lower() in (".csv", ".tsv")


def split_rows(text: str, filename: str, *, commas: bool = True) -> list[Row]:
    """Leaves out blank rows, rules and `#` comments. Without `commas`, a comma splits only a spreadsheet."""
    lines = text.splitlines(keepends=True)
    separator = _separator(lines, commas or is_spreadsheet(filename))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = []
    start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1 and "".join(lines[start : reader.line_num]).count('"') % 2:
                raise LineError(filename, start + 1, "a quotation mark is not closed.")
            if row := _tidy(start + 1, cells):
                rows.append(row)
            start = reader.line_num
    except csv.Error as error:
        raise LineError(
            filename, start + 1, "this row is too long, or a quotation mark is not closed."
        ) from error
    return rows


def _separator(lines: list[str], commas: bool) -> str:
    """The one that comes first in most lines: a later one may be part of a cell's list of terms."""
    bare = (_QUOTED.sub("x", line).strip() for line in lines if not _NOTE.match(line))
    firsts = (_SEPARATOR.search(line if commas else line.replace(",", "")) for line in bare)
    counts = Counter(first[0] for first in firsts if first)
    return counts.most_common(1)[0][0] if counts else "\t"


def _tidy(line: int, raw_cells: list[str]) -> Row | None:
    cells = ["\n".join(" ".join(part.split()) for part in cell.strip().splitlines()) for cell in raw_cells]
    if all(_RULE.fullmatch(cell) for cell in cells):
        return None
    while not cells[-1]:
        cells.pop()
    first = next(index for index, cell in enumerate(cells) if cell)
    if bullet := _BULLET.match(cells[first]):
        cells[first] = cells[first][bullet.end() :]
    elif _NOTE.match(cells[first]) or cells == ["#"]:
        return None
    return Row(line, tuple(cells), bool(bullet)) if any(cells) else None
