"""What the speaker played, on the microphone's count of samples."""

from collections import deque
from collections.abc import Callable, Sequence

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Samples
from voice_referee.audio.speaker import Clip, Kind

CLOCK_READINGS = 20
JITTER = SAMPLE_RATE // 10
"""The clocks may disagree by this much before the two devices are taken to have slipped."""


class PlayedSound:
    def __init__(self, begun: Callable[[], Sequence[Clip]], clock: Callable[[], float]) -> None:
        self._begun = begun
        self._clock = clock
        self._origins: deque[float] = deque(maxlen=CLOCK_READINGS)
        self._starts: dict[Clip, int] = {}
        self._skew: int | None = None
        """The microphone's count minus the speaker's."""

    def follow(self, count: int) -> None:
        """The microphone has just given its `count`th sample."""
        self._origins.append(self._clock() - count / SAMPLE_RATE)
        known = self._starts
        self._starts = {clip: known[clip] if clip in known else self._start(clip) for clip in self._begun()}

    def speech(self, start: int, end: int) -> Samples:
        mixed = np.zeros(end - start, np.float32)
        for clip in self.clips("speech", start, end):
            first = self._starts[clip]
            part = clip.samples[max(0, start - first) : end - first]
            mixed[max(0, first - start) :][: len(part)] += part
        return mixed

    def clips(self, kind: Kind, start: int, end: int) -> list[Clip]:
        """Those that were playing at any time in that stretch."""
        return [
            clip
            for clip, first in self._starts.items()
            if clip.kind == kind and first < end and first + len(clip.samples) > start
        ]

    def _start(self, clip: Clip) -> int:
        """By counting where possible: a canceller must learn the room anew if the lag moves by one sample."""
        assert clip.began is not None
        # Audio reaches us late by a varying amount, so the earliest reading is the truest.
        skew = round((clip.began - min(self._origins)) * SAMPLE_RATE) - clip.offset
        if self._skew is None or abs(skew - self._skew) > JITTER:
            self._skew = skew
        return clip.offset + self._skew
