"""A language's large tables, which script/make_lexicons.py makes and describes."""

import gzip
from functools import cache

from voice_referee.language.folders import language_file


def unpacked(name: str) -> str:
    return gzip.decompress(language_file(name).read_bytes()).decode()


@cache
def by_word(name: str) -> dict[str, str]:
    """A table with two columns."""
    fields = unpacked(name).replace("\n", "\t").split("\t")
    return dict(zip(fields[::2], fields[1::2], strict=True))
