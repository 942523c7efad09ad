"""Which words were spoken far from the storyteller's phone."""

from collections.abc import Sequence
from statistics import median

from voice_referee.hearing.words import Word

KEPT_WORDS, USUAL_WORDS, FEWEST_WORDS = 120, 20, 4
FAR_DB = 5.0
"""A neighbour at arm's length is about so much fainter than someone who holds the phone."""


class Distance:
    """It goes by the story's other words, so a phone that was left on the table makes nobody far."""

    def __init__(self) -> None:
        self._nearness: list[tuple[float, float]] = []
        """With the middle of each word."""

    def note(self, words: Sequence[Word]) -> None:
        if marked := [(word.middle, word.nearness) for word in words if word.nearness is not None]:
            earlier = [each for each in self._nearness if each[0] < words[0].start]
            self._nearness = [*earlier, *marked][-KEPT_WORDS:]

    def is_far(self, start: float, end: float) -> bool:
        inside = [near for time, near in self._nearness if start <= time <= end]
        others = [(abs(time - end), near) for time, near in self._nearness if not start <= time <= end]
        if not inside or len(others) < FEWEST_WORDS:
            return False
        return median(near for _, near in sorted(others)[:USUAL_WORDS]) - max(inside) >= FAR_DB
