"""How a card's name becomes its id, and how a list of terms is written."""

import re
import unicodedata
from typing import Any

from voice_referee.language.folders import language_data

_MOST_WORDS_IN_A_MOTIF = 4
_APOSTROPHES = dict.fromkeys(map(ord, "'`\u2018\u2019\u02bc"))


def deck_words() -> dict[str, Any]:
    """The language's words and patterns for reading names, titles and headers."""
    return language_data("deck-words.toml")


def card_id(name: str) -> str:
    """`Crow's  Nest` gives `crows-nest`. Empty when the name has no letter or digit."""
    plain = unicodedata.normalize("NFKC", name).lower().translate(_APOSTROPHES)
    # Unlike `\w`, this keeps the vowel signs of Indic scripts.
    kept = (character if unicodedata.category(character)[0] in "LMN" else " " for character in plain)
    return "-".join("".join(kept).split()) if any(map(str.isalnum, plain)) else ""


def is_sentence(name: str) -> bool:
    """As on a plot card, unlike a motif's name."""
    return len(name.split()) > _MOST_WORDS_IN_A_MOTIF


def split_terms(text: str) -> tuple[str, ...]:
    """The comma in 1,000 separates nothing."""
    return _split(text, r"[;|\n]|(?<!\d),|,(?!\d)")


def split_descriptions(text: str) -> tuple[str, ...]:
    """Unlike a term, a description may hold a comma."""
    return _split(text, r"[;|\n]")


def _split(text: str, separators: str) -> tuple[str, ...]:
    parts = (" ".join(part.split()) for part in re.split(separators, text))
    return tuple(dict.fromkeys(part for part in parts if any(map(str.isalnum, part))))
