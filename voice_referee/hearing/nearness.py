"""What a phone at the storyteller's mouth tells about the words, besides how they sound."""

import math
from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from voice_referee.audio.frames import StepPowers
from voice_referee.hearing.clarity import POOR
from voice_referee.hearing.words import Heard, Word

REMEMBERED_STEPS = 2000
HARMFUL_GAP_SECONDS = 0.5
STALE_SECONDS = 20.0
"""So long after a phone has failed, the clarity is still mostly that of the phone."""
WARY_SECONDS = 8.0
"""A card that was missed in a gap is noticed within about this time."""


class NearnessGauge:
    def __init__(self) -> None:
        self._steps: deque[StepPowers] = deque(maxlen=REMEMBERED_STEPS)
        self._last_heard = self._wary_until = -math.inf
        self._gap_began: float | None = None

    def note(self, steps: Sequence[StepPowers]) -> None:
        self._steps += steps
        for step in steps:
            if step.phone is not None:
                self._last_heard, self._gap_began = step.end, None
                continue
            self._gap_began = self._gap_began or step.end
            if (
                step.end - self._gap_began >= HARMFUL_GAP_SECONDS
                and step.end - self._last_heard < STALE_SECONDS
            ):
                self._wary_until = step.end + WARY_SECONDS

    def rate(self, heard: Heard) -> Heard:
        """Hearing counts as poor after a gap, so a foul is put to the table."""
        if heard.until < self._wary_until:
            heard = replace(heard, clarity=min(heard.clarity, math.nextafter(POOR, 0)), hindrance=None)
        return replace(heard, committed=self.marked(heard.committed), tentative=self.marked(heard.tentative))

    def marked(self, words: tuple[Word, ...]) -> tuple[Word, ...]:
        """With their nearness. For any thread."""
        steps = list(self._steps.copy()) if words else []
        return tuple(_marked(word, steps) for word in words) if steps else words


def _marked(word: Word, steps: Sequence[StepPowers]) -> Word:
    first, last = (bisect_right(steps, time, key=lambda step: step.end) for time in (word.start, word.end))
    at_phone = [step.phone for step in steps[first:last] if step.phone is not None]
    if not at_phone or len(at_phone) < last - first:
        return word
    return replace(
        word, nearness=10 * math.log10(sum(at_phone) / sum(step.laptop for step in steps[first:last]))
    )
