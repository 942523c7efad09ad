"""One spelling for all the ways in which a word may be written."""

import re
import unicodedata

from voice_referee.language.current import per_language
from voice_referee.language.folders import language_data


def folded(text: str) -> str:
    """In lower case, with a straight apostrophe, and with no accents but on the language's own letters."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    for pattern, letter in _respellings():
        letters = pattern.sub(letter, letters)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def as_token(text: str) -> str:
    """As a story's tokens and the tables spell it. Where words have one spelling, that is lower case."""
    return folded(text) if _respellings() else text.casefold()


def respelt(text: str) -> str:
    """As `as_token`, but a word with a capital is a name, and stays as it is."""
    return re.sub(r"\S+", lambda word: as_token(word[0]) if word[0].islower() else word[0], text)


@per_language()
def _respellings() -> list[tuple[re.Pattern[str], str]]:
    rules = language_data("tokens.toml")
    composed = [(unicodedata.normalize("NFKD", letter), letter) for letter in rules["own_letters"]]
    return [(re.compile(old, re.VERBOSE), new) for old, new in (*composed, *rules["respellings"].items())]
