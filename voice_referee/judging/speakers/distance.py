"""Which words were spoken far from the storyteller's phone."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean, median

from voice_referee.hearing.words import Word

KEPT_WORDS, USUAL_WORDS, FEWEST_WORDS = 120, 20, 4
FAR_DB = 5.0
"""A neighbour at arm's length is about so much fainter than someone who holds the phone."""
SURELY_FAR_DB, LONGEST_CALL = 8.0, 3
"""A longer run of such words may be the storyteller's, with the phone lowered."""


class Distance:
    """It goes by the story's other words, so a phone that was left on the table makes nobody far."""

    def __init__(self) -> None:
        self._nearness: list[tuple[float, float]] = []
        """With the middle of each word."""

    def note(self, words: Sequence[Word]) -> None:
        if marked := [(word.middle, word.nearness) for word in words if word.nearness is not None]:
            earlier = [each for each in self._nearness if each[0] < words[0].start]
            self._nearness = [*earlier, *marked][-KEPT_WORDS:]

    def is_far(self, words: Sequence[Word]) -> bool:
        return self._fainter(words) >= FAR_DB

    def without_calls(self, words: Sequence[Word]) -> list[Word]:
        """The words, of either hearing, without what was called in from across the table."""
        if not self._nearness:
            return list(words)
        runs = groupby(words, lambda word: self._fainter([word]) >= SURELY_FAR_DB)
        listed = ((is_far, list(run)) for is_far, run in runs)
        return [word for is_far, run in listed if not is_far or len(run) > LONGEST_CALL for word in run]

    def _fainter(self, words: Sequence[Word]) -> float:
        """Decibels below the words around them."""
        if not (inside := [word.nearness for word in words if word.nearness is not None]):
            return 0.0
        start, end = words[0].start, words[-1].end
        others = [(abs(time - end), near) for time, near in self._nearness if not start <= time <= end]
        if len(others) < FEWEST_WORDS:
            return 0.0
        return median(near for _, near in sorted(others)[:USUAL_WORDS]) - fmean(inside)
