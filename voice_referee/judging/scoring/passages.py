"""A stretch of story as tokens, with their lemmas and their times."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from voice_referee.hearing.words import Word
from voice_referee.judging.scoring.cues import cues
from voice_referee.language.current import per_language
from voice_referee.language.entries import listed_lemmas
from voice_referee.language.forms import is_noun, noun_and_verb
from voice_referee.language.tokens import tokenise

_JOINERS = ("-", "'")
FEWEST_CAPITALS = 0.07
"""The share of words. Lower-case typing has a few too."""


@dataclass(frozen=True)
class StoryToken:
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
    opens_line: bool = False

    @property
    def opens_sentence(self) -> bool:
        return self.opens_line or any(mark in self.marks_before for mark in ".!?")


@dataclass(frozen=True)
class TokenisedText:
    text: str
    tokens: tuple[StoryToken, ...]

    @cached_property
    def has_capitals(self) -> bool:
        """Whether it is written with capitals inside its sentences."""
        inside = [self.text[token.characters[0]] for token in self.tokens[1:] if not token.opens_sentence]
        return sum(map(str.isupper, inside)) > FEWEST_CAPITALS * len(inside)

    def sentence_around(self, at: int, reach: int) -> tuple[int, int]:
        """Its first and last token, at most `reach` tokens away."""
        first = last = at
        while first > max(0, at - reach) and not self.tokens[first].opens_sentence:
            first -= 1
        while last < min(len(self.tokens) - 1, at + reach) and not self.tokens[last + 1].opens_sentence:
            last += 1
        return first, last

    def quote(self, first: int, last: int) -> str:
        """Those tokens as they were said."""
        return self.text[self.tokens[first].characters[0] : self.tokens[last].characters[1]]


@per_language(10_000)
def _noun_and_verb(word: str) -> tuple[str, str]:
    """Stories are told in the past tense, with verbs too rare for the tables to hold every form."""
    noun, verb = noun_and_verb(word)
    if verb != word or not cues().regular_verbs or is_noun(word):
        return noun, verb
    guesses = (re.sub(form, infinitive, word) for form, infinitive in cues().regular_verbs)
    return noun, next((each for each in guesses if each != word and listed_lemmas(each)[1:2] == [each]), verb)


@per_language()
def _standard_words() -> dict[str, str]:
    return dict(cues().standard_words)


def in_standard_words(text: str) -> str:
    """Of a text in lower case."""
    standard = _standard_words()
    return re.sub(r"\w+", lambda word: standard.get(word[0], word[0]), text) if standard else text


def read(words: Sequence[Word]) -> TokenisedText:
    text = " ".join(word.text for word in words)
    offsets = list(accumulate((len(word.text) + 1 for word in words), initial=0))
    tokens, marks, last_word = [], "", 0
    for token in tokenise(text):
        if token.is_possessive or not token.is_word:
            marks += "" if token.is_possessive or token.text in _JOINERS else token.text.strip()
            continue
        index = bisect_right(offsets, token.characters[0]) - 1
        word, characters = words[index], token.characters
        start, end = word.start, word.end
        if end - start == len(word.text):  # Typed: its times are offsets, which leave punctuation out.
            start, end = (start + place - offsets[index] for place in characters)
        said = _standard_words().get(token.text, token.text)
        noun, verb = _noun_and_verb(said)
        opens_line, last_word = any(each.ends_line for each in words[last_word:index]), index
        tokens.append(
            StoryToken(
                said,
                noun,
                verb,
                token.is_content and said == token.text,
                marks,
                characters,
                start,
                end,
                word.confidence,
                opens_line,
            )
        )
        marks = ""
    return TokenisedText(text, tuple(tokens))
