"""The one tokeniser. spaCy takes a second to import, so that waits for the first text."""

import re
import unicodedata
from dataclasses import dataclass
from typing import TYPE_CHECKING

from voice_referee.language.current import language, per_language
from voice_referee.language.folders import language_data

if TYPE_CHECKING:
    from spacy.language import Language

MARKS_WITHOUT_A_SPACE = r"(?<=\w)[.!?;()\"_]+(?=\w)"
"""Typed in a hurry, punctuation comes without a space after it."""
ENDLESS_RUN = r".{500}"
"""It is left whole, since splitting it mark by mark would take seconds."""


@dataclass(frozen=True)
class Token:
    text: str
    """In lower case."""
    characters: tuple[int, int]
    is_word: bool
    """It is no punctuation or symbol."""
    is_content: bool
    is_possessive: bool


@per_language()
def pipeline() -> "Language":
    from spacy.util import get_lang_class

    # Changing a finished tokeniser would build it again for each change, at a tenth of a second each.
    stock = get_lang_class(language())
    changes = {
        "infixes": [*(stock.Defaults.infixes or ()), MARKS_WITHOUT_A_SPACE],
        "suffixes": [*(stock.Defaults.suffixes or ()), language_data("tokens.toml")["endings"]],
        "token_match": re.compile(ENDLESS_RUN).match,
    }
    defaults = type(stock.Defaults.__name__, (stock.Defaults,), changes)
    made: Language = type(stock.__name__, (stock,), {"Defaults": defaults})()  # not a message
    return made


def hesitations() -> frozenset[str]:
    return _listed("hesitations")


def tokenise(text: str) -> list[Token]:
    tokens, empty = [], hesitations() | _listed("stubs")
    for piece in pipeline().tokenizer(text.encode(errors="replace").decode()):
        lower, characters = piece.text.casefold(), (piece.idx, piece.idx + len(piece))
        is_word = any(map(str.isalnum, lower))
        is_content = is_word and not piece.is_stop and lower not in empty and len(lower) > 1
        tokens.append(Token(lower, characters, is_word, is_content, lower in _listed("possessives")))
    return tokens


@per_language(10_000)
def in_full(word: str) -> tuple[str, ...]:
    """A word as runs of plain letters or of digits, with its contractions written out."""
    rules, word = language_data("tokens.toml"), folded(word)
    for sign, said in rules["signs"].items():
        word = word.replace(sign, f" {said} ")
    for prefix in _listed("prefixes"):
        word = re.sub(rf"\b{prefix}-(?=\w)", prefix, word)
    word = re.sub(r"[^\w']+", " ", word)
    parts = [token for token in tokenise(word) if token.is_word]
    written_out = rules["whole"].get("".join(part.text for part in parts)) or " ".join(
        rules["contracted"].get(part.text, part.text) if _is_contracted(part, word) else part.text
        for part in parts
    )
    return tuple(re.findall(r"[0-9]+|[^\W0-9_]+", written_out))


def folded(text: str) -> str:
    """In lower case, without accents, and with a straight apostrophe."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _is_contracted(part: Token, word: str) -> bool:
    """The "na" of "gonna" is part of a contraction, and that of "Li-Na" is not."""
    start, end = part.characters
    return "'" in part.text or any(map(str.isalpha, word[:start][-1:] + word[end:][:1]))


@per_language()
def _listed(name: str) -> frozenset[str]:
    return frozenset(language_data("tokens.toml")[name].split())
