"""Numbers as they are said, written and misheard."""

import re
from collections.abc import Iterator, Sequence

from unicode_rbnf import RbnfEngine

from voice_referee.language.current import language, per_language
from voice_referee.language.folders import language_data
from voice_referee.language.spelling import folded

SMALL = range(20)
SAID_IN_WORDS = (*range(100), *range(100, 1000, 100))
MOST_DIGITS = 9


def number_word(value: int) -> str:
    """As an engine would write it."""
    return _spellings()[value]


def spelt_out(run: str) -> tuple[str, ...]:
    """Digits below a hundred as words, so that "21" and "twenty-one" are the same tokens."""
    return _plain(number_word(int(run))) if _is_digits(run) and len(run) <= 2 else (run,)


def spelt_in_full(run: str) -> tuple[str, ...]:
    """Digits of any size as words."""
    return _plain(_spelt(int(run))) if _is_digits(run) else (run,)


def numbers_in(texts: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """The start, end and value of each number that is plainly said."""
    start, values = 0, _values()
    while start < len(texts):
        said = tuple(texts[start : start + 2])
        said = said if said in values else said[:1]
        value = int(said[0]) if _is_digits(said[0]) else values.get(said)
        if value is not None:
            yield start, start + len(said), value
        start += len(said)


@per_language()
def small_numbers() -> dict[str, int]:
    return {folded(number_word(value)): value for value in SMALL}


def number_homophones() -> dict[str, int]:
    return dict(language_data("numbers.toml")["homophones"])


def number_plurals() -> dict[str, int]:
    return dict(language_data("numbers.toml")["plurals"])


@per_language()
def _engine() -> RbnfEngine:
    return RbnfEngine.for_language(language())


def _spelt(value: int) -> str:
    return _engine().format_number(value).text.replace("\N{SOFT HYPHEN}", "")


@per_language()
def _spellings() -> dict[int, str]:
    return {value: _spelt(value) for value in SAID_IN_WORDS}


@per_language()
def _values() -> dict[tuple[str, ...], int]:
    spelt = {words: value for value, words in _spellings().items()} | language_data("numbers.toml")["also"]
    return {_plain(words): value for words, value in spelt.items()}


def _plain(words: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", folded(words)))


def _is_digits(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS
