"""The one tokeniser. spaCy takes a second to import, so that waits for the first text."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from voice_referee.language.current import language, per_language
from voice_referee.language.folders import language_data
from voice_referee.language.spelling import as_token as as_token
from voice_referee.language.spelling import folded as folded

if TYPE_CHECKING:
    from spacy.language import Language

MARKS_WITHOUT_A_SPACE = r"(?<=\w)[.!?;()\"_]+(?=\w)"
"""Typed in a hurry, punctuation comes without a space after it."""
ENDLESS_RUN = r".{500}"
"""It is left whole, since splitting it mark by mark would take seconds."""


@dataclass(frozen=True)
class Token:
    text: str
    """As `as_token` spells it."""
    characters: tuple[int, int]
    is_word: bool
    """It is no punctuation or symbol."""
    is_content: bool
    is_possessive: bool


@per_language()
def pipeline() -> "Language":
    from spacy.util import get_lang_class

    # Changing a finished tokeniser would build it again for each change, at a tenth of a second each.
    stock, rules = get_lang_class(language()), language_data("tokens.toml")
    changes = {
        "infixes": [*(stock.Defaults.infixes or ()), MARKS_WITHOUT_A_SPACE, *rules["infixes"]],
        "suffixes": [*(stock.Defaults.suffixes or ()), rules["endings"]],
        "token_match": re.compile(ENDLESS_RUN).match,
    }
    defaults = type(stock.Defaults.__name__, (stock.Defaults,), changes)
    made: Language = type(stock.__name__, (stock,), {"Defaults": defaults})()  # not a message
    return made


def hesitations() -> frozenset[str]:
    return _listed("hesitations")


def tokenise(text: str) -> list[Token]:
    tokens, empty = [], _empty_words()
    for piece in pipeline().tokenizer(text.encode(errors="replace").decode()):
        lower, characters = as_token(piece.text), (piece.idx, piece.idx + len(piece))
        is_word = any(map(str.isalnum, lower))
        is_content = is_word and lower not in empty and len(lower) > 1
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
    whole = rules["whole"].get(word.strip()) or rules["whole"].get("".join(part.text for part in parts))
    written_out = whole or " ".join(
        rules["contracted"].get(part.text, part.text) if _is_contracted(part, word) else part.text
        for part in parts
    )
    return tuple(re.findall(r"[0-9]+|[^\W0-9_]+", written_out))


@per_language()
def _empty_words() -> frozenset[str]:
    stop_words = frozenset(map(as_token, pipeline().Defaults.stop_words)) - _listed("no_stop_words")
    return stop_words | _listed("more_stop_words") | _listed("stubs") | hesitations()


def _is_contracted(part: Token, word: str) -> bool:
    """The "na" of "gonna" is part of a contraction, and that of "Li-Na" is not."""
    start, end = part.characters
    return "'" in part.text or any(map(str.isalpha, word[:start][-1:] + word[end:][:1]))


@per_language()
def _listed(name: str) -> frozenset[str]:
    return frozenset(as_token(language_data("tokens.toml")[name]).split())
