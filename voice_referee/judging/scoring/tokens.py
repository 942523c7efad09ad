"""Words as spaCy's tokens, with their lemmas and their times."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate

import lemminflect
import spacy
from spacy.language import Language
from spacy.util import compile_infix_regex

from voice_referee.hearing.words import Word

FILLERS = frozenset({"ah", "eh", "er", "erm", "hmm", "oh", "okay", "ok", "uh", "um", "yeah", "yes", "like"})
_STUBS = frozenset({"wo", "ai", "sha", "gon", "na", "ta", "nt", "ve", "ll"})
"""What is left of "won't", "gonna" and the like once spaCy has split them."""
_POSSESSIVES = frozenset({"'s", "\N{RIGHT SINGLE QUOTATION MARK}s"})


@dataclass(frozen=True)
class Token:
    text: str
    """In lower case."""
    noun: str
    """The singular, if it can be a noun; else the text."""
    verb: str
    is_content: bool
    marks_before: str
    """The punctuation between the previous token and this one."""
    characters: tuple[int, int]
    start: float
    end: float
    confidence: float

    @property
    def opens_sentence(self) -> bool:
        return any(mark in self.marks_before for mark in ".!?")


@dataclass(frozen=True)
class TokenisedText:
    text: str
    tokens: tuple[Token, ...]

    def quote(self, first: int, last: int) -> str:
        """Those tokens as they were said."""
        return self.text[self.tokens[first].characters[0] : self.tokens[last].characters[1]]


@cache
def english() -> Language:
    language = spacy.blank("en")
    # Typed in a hurry, punctuation comes without a space after it.
    infixes = [*(language.Defaults.infixes or ()), r"(?<=\w)[.!?;()\"_]+(?=\w)"]
    language.tokenizer.infix_finditer = compile_infix_regex(infixes).finditer  # type: ignore[union-attr]
    return language


@lru_cache(maxsize=20_000)
def lemmas_of(text: str) -> tuple[str, str]:
    """The word as a singular noun and as a plain verb."""
    known = lemminflect.getAllLemmas(text)
    if not known and len(text) > 3 and text.endswith("s") and not text.endswith(("ss", "us")):
        return text[:-2] if text.endswith(("ches", "shes", "sses", "xes")) else text[:-1], text
    nouns, verbs = known.get("NOUN", (text,)), known.get("VERB", (text,))
    return min(nouns, key=len), verbs[0]


def read(words: Sequence[Word]) -> TokenisedText:
    text = " ".join(word.text for word in words)
    offsets = list(accumulate((len(word.text) + 1 for word in words), initial=0))
    tokens, marks = [], ""
    for piece in english().make_doc(text.encode(errors="replace").decode()):
        lower = piece.text.casefold()
        if lower in _POSSESSIVES or not any(character.isalnum() for character in lower):
            marks += "" if lower in (*_POSSESSIVES, "-", "'") else lower.strip()
            continue
        index = bisect_right(offsets, piece.idx) - 1
        word, characters = words[index], (piece.idx, piece.idx + len(piece))
        start, end = word.start, word.end
        if end - start == len(word.text):  # Typed: its times are offsets, which leave punctuation out.
            start, end = (start + place - offsets[index] for place in characters)
        is_content = not piece.is_stop and lower not in FILLERS | _STUBS and len(lower) > 1
        tokens.append(
            Token(lower, *lemmas_of(lower), is_content, marks, characters, start, end, word.confidence)
        )
        marks = ""
    return TokenisedText(text, tuple(tokens))
