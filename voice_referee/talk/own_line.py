"""Which of the words that were heard during a line of the referee's may be its own."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from voice_referee.hearing.words import Word
from voice_referee.language.sounds import sound_alike
from voice_referee.talk.tokens import plain, weight
from voice_referee.talk.vocabulary import vocabulary

RINGING = 0.6
"""Seconds after a line in which its last words may still reach the microphone."""
LAST_WORDS = 3
SLOWEST, FASTEST = 10.0, 20.0
"""Characters a second. Voices do not tell when they say each word."""
LONGEST_LAG = 0.9
SAME_SOUND = 0.7
BREATH = 0.5
"""Seconds of silence that part two runs of words."""

IsSomeoneElse = Callable[[float, float], bool]
"""Whether the sound between two times is surely not the referee's."""


@dataclass
class OwnLine:
    text: str
    start: float
    end: float = math.inf

    def may_be(self, text: str, at: float) -> bool:
        """Whether it sounds like a word, or two, that may have come from the speaker at that time."""
        said = self._said_about(at)
        return any(_is_alike(text, each) for each in (*said, *map(" ".join, pairwise(said))))

    def _said_about(self, at: float) -> list[str]:
        since = at - self.start
        if not 0 < since <= self.end + RINGING - self.start:
            return []
        begun = [word for word in re.finditer(r"\S+", self.text) if word.start() / FASTEST <= since]
        timely = [word for word in begun if since <= word.end() / SLOWEST + LONGEST_LAG]
        return [word[0] for word in timely or begun[-LAST_WORDS:]]


def without_own(
    words: Sequence[Word], lines: Sequence[OwnLine], is_someone_else: IsSomeoneElse
) -> list[Word | None]:
    """Each word, or None in place of one that may be the referee's."""
    doubtful = {word.middle for word in words if not is_someone_else(word.start, word.end)}

    def is_like_line(text: str, word: Word) -> bool:
        return word.middle in doubtful and any(line.may_be(text, word.middle) for line in lines)

    kept: list[Word | None] = []
    for run in _runs(words):
        alike = [is_like_line(word.text, word) for word in run]
        during = [any(line.start < word.middle <= line.end for line in lines) for word in run]
        # Where half of it is the line, the rest is the line misheard.
        is_line = 2 * sum(alike) >= sum(map(max, alike, during))
        for word, is_alike, is_during in zip(run, alike, during, strict=True):
            is_misheard = is_line and is_during and word.middle in doubtful
            is_own = is_misheard or (is_alike and (is_line or not _is_harmless(word)))
            guesses = tuple(guess for guess in word.guesses if not is_like_line(guess.term, word))
            kept.append(None if is_own else replace(word, guesses=guesses))
    return kept


def _runs(words: Sequence[Word]) -> list[Sequence[Word]]:
    cuts = [at for at in range(1, len(words)) if words[at].start - words[at - 1].end >= BREATH]
    return [words[first:last] for first, last in pairwise([0, *cuts, len(words)])]


def _is_alike(heard: str, said: str) -> bool:
    return plain(heard) == plain(said) or sound_alike(heard, said) >= SAME_SOUND


def _is_harmless(word: Word) -> bool:
    """Small words are in everyone's sentences, and a player's "not" must never be taken out."""
    return all(weight(token) < 1 or token in vocabulary().negations for token in plain(word.text))
