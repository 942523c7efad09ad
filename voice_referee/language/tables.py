"""A language's large tables, which the scripts named in NOTICE make and describe."""

import gzip
from bisect import bisect_left

import numpy as np

from voice_referee.language.current import per_language
from voice_referee.language.folders import folders, language_file


class PackedLines:
    """One text, with no object for each line: those would take five times the memory."""

    def __init__(self, name: str) -> None:
        self.text = gzip.decompress(language_file(name).read_bytes()) + b"\n"
        self._ends = np.flatnonzero(np.frombuffer(self.text, np.uint8) == ord("\n")).astype(np.int32)

    def __len__(self) -> int:
        return len(self._ends)

    def __getitem__(self, number: int) -> str:
        return self.text[self._ends[number - 1] + 1 if number else 0 : self._ends[number]].decode()


@per_language()
def has_table(name: str) -> bool:
    return any((folder / name).is_file() for folder in folders())


@per_language()
def lines_of(name: str) -> PackedLines:
    return PackedLines(name)


@per_language(20_000)
def look_up(name: str, word: str) -> str | None:
    """In a sorted table with two columns. A table that the language does without has no words."""
    if not has_table(name):
        return None
    lines = lines_of(name)
    place = bisect_left(lines, f"{word}\t")
    found, _, value = (lines[place] if place < len(lines) else "").partition("\t")
    return value if found == word and value else None
