"""What a phone at the storyteller's mouth tells about the words, besides how they sound."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from voice_referee.audio.frames import Comparison
from voice_referee.hearing.clarity import POOR
from voice_referee.hearing.words import Heard, Word

REMEMBERED_STEPS = 1000
HARMFUL_GAP_SECONDS = 0.5
WARY_SECONDS = 15.0
"""So long after a phone has failed, the clarity is still mostly that of the phone."""


class Nearness:
    def __init__(self) -> None:
        self._steps: deque[Comparison] = deque(maxlen=REMEMBERED_STEPS)
        self._last_heard = self._wary_until = -math.inf
        self._gap_began: float | None = None

    def note(self, steps: Sequence[Comparison]) -> None:
        self._steps += steps
        for step in steps:
            if step.phone is not None:
                self._last_heard, self._gap_began = step.end, None
                continue
            self._gap_began = self._gap_began or step.end
            if (
                step.end - self._gap_began >= HARMFUL_GAP_SECONDS
                and step.end - self._last_heard < WARY_SECONDS
            ):
                self._wary_until = step.end + WARY_SECONDS

    def marked(self, heard: Heard) -> Heard:
        """With each word's nearness. Hearing counts as poor after a gap, so a foul is put to the table."""
        if not self._steps:
            return heard
        if heard.until < self._wary_until:
            heard = replace(heard, clarity=min(heard.clarity, math.nextafter(POOR, 0)), hindrance=None)
        committed, tentative = (tuple(map(self._marked, each)) for each in (heard.committed, heard.tentative))
        return replace(heard, committed=committed, tentative=tentative)

    def _marked(self, word: Word) -> Word:
        phone = laptop = 0.0
        for step in reversed(self._steps):
            if step.end <= word.start:
                break
            if step.end <= word.end:
                if step.phone is None:
                    return word
                phone, laptop = phone + step.phone, laptop + step.laptop
        return replace(word, nearness=10 * math.log10(phone / laptop)) if laptop else word
