"""Heard words as plain tokens, each weighed by how much it says about a request."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from voice_referee.hearing.words import Word, typed_words
from voice_referee.talk.numbers import spelt_out


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FILLERS = word_set(
    """please um uh er erm hmm ah oh ok okay alright hey hi yo well just now so then sorry oops actually
    really kindly thanks thank maybe quickly here already dear referee ref"""
)
GRAMMAR = word_set(
    """a an the this that these those it i me my we us our you your he him his she her they them their am is
    are was were be been do does did have has had will would shall should can could may might must let like
    want wants need going to of for with at as by from about and or but there some any think guess one too"""
)
PARTICLES = word_set("up down out in on off over back again go get got take give all what who which how")
NEGATIONS = word_set("not never")
WEIGHTS = dict.fromkeys(PARTICLES, 0.6) | dict.fromkeys(GRAMMAR, 0.25) | dict.fromkeys(FILLERS, 0.05)

SHORT_FORMS = {
    r"\b(can'?t|cannot)\b": "can not",
    r"\bwon't\b": "will not",
    r"\blet'?s\b": "let us",
    r"\b(do|does|did|is|was|are|were|has|have|should|could|would)n'?t\b": r"\1 not",
    r"\b(what|that|who)s\b": r"\1 is",
    r"\bi'?m\b": "i am",
    r"\b(gon|wan)na\b": "going to",
    r"\bgimme\b": "give me",
    r"\bre-(?=\w)": "re",
    r"'s\b": " is",
    r"'re\b": " are",
    r"'ll\b": " will",
    r"'ve\b": " have",
    r"'d\b": " would",
}
STOPS = ".!?\u2026"
BREAKS = STOPS + ",;:-\u2013\u2014"
QUOTES = "\"'\u201c\u201d\u2018\u2019()"


@dataclass(frozen=True)
class RequestToken:
    text: str
    word: Word
    ends_clause: bool = False

    @property
    def weight(self) -> float:
        return weight(self.text)

    @property
    def is_content(self) -> bool:
        return self.text not in WEIGHTS


def weight(text: str) -> float:
    return WEIGHTS.get(text, 1.0)


def tokenise(words: Sequence[Word]) -> tuple[RequestToken, ...]:
    tokens = []
    for word in words:
        pieces = _pieces(word.text)
        for count, piece in enumerate(pieces, 1):
            tokens.append(RequestToken(piece, word, count == len(pieces) and ends_clause(word)))
    return tuple(tokens)


def plain(text: str) -> tuple[str, ...]:
    """A written text as the tokens that it would be heard as."""
    return tuple(token.text for token in tokenise(typed_words(text)))


def ends_clause(word: Word) -> bool:
    return word.text.rstrip(QUOTES).endswith(tuple(BREAKS))


def ends_sentence(word: Word) -> bool:
    return word.text.rstrip(QUOTES).endswith(tuple(STOPS))


def as_heard(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)


def _pieces(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for short, long in SHORT_FORMS.items():
        text = re.sub(short, long, text)
    return [piece for run in re.findall(r"[0-9]+|[^\W0-9_]+", text) for piece in spelt_out(run)]
