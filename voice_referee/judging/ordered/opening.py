"""Where a story begins, among the talk before it."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise

from rapidfuzz import fuzz

from voice_referee.hearing.words import Word
from voice_referee.judging.ordered.waiting import TALK
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.judging.thresholds import REVEAL

Openings = Mapping[str, int]
"""Phrases in lower case and without punctuation, each with the likeness in per cent that heard words need."""

LEAST_LIKENESS_OF_LAST_WORD = 70
MOST_UNHEARD = 2


def end_of_opening(words: Sequence[Word], openings: Openings) -> float | None:
    bare = [re.sub(r"\W", "", word.text.casefold()) for word in words]
    for last, word in enumerate(bare):
        for opening, least in openings.items():
            if fuzz.ratio(word, opening.rpartition(" ")[2]) >= LEAST_LIKENESS_OF_LAST_WORD:
                said = " ".join(bare[max(0, last - opening.count(" ")) : last + 1])
                if fuzz.ratio(said, opening) >= least:
                    return words[last].end
    return None


def story_without_start(evidence: Sequence[Evidence], due: Sequence[str]) -> Evidence | None:
    """The first of two cards that were told in their order, if the one or two before them were not heard."""
    told = [each for each in evidence if each.tells >= REVEAL and each.aside < TALK]
    pairs = set(pairwise(due[1 : MOST_UNHEARD + 2]))
    runs = (
        first
        for first, second in combinations(told, 2)
        if (first.card, second.card) in pairs and second.follows(first.end)
    )
    return next(runs, None)


def start_of_sentence(words: Sequence[Word], time: float, last_pause: float) -> float:
    """Where the sentence before the one at `time` ended."""
    full_stops = [
        word.end for word in words if word.end < time and word.text.rstrip("\"')").endswith((".", "!", "?"))
    ]
    return max([*full_stops, last_pause])
