"""Cancelling the echo of the referee's lines, a step at a time."""

from collections.abc import Callable

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice_referee.audio.echo_path import STEP, EchoPath
from voice_referee.audio.frames import SAMPLE_RATE, Samples, silence
from voice_referee.audio.lag import COMPARED, LONGEST_LAG, find_lag

SUPPRESSOR_DELAY = 128
"""Samples by which WebRTC's output is late."""
SUPPRESSOR_LEAD = SAMPLE_RATE // 10
"""The part of the lag that is left for WebRTC to find. It fails beyond half a second."""
STEPS_A_SEARCH = 3
SAME_LAG = SAMPLE_RATE // 100
MOVED_AFTER = 4
"""Searches in a row that found another lag."""
LEARNING = 4 * SAMPLE_RATE
"""Samples of speech."""
FADE = STEP // 2
"""A mute ends in the middle of the ringing, and that edge would click."""
EXPECTED_GAIN = 4.0
"""Too high a guess at the echo's power costs less than too low a one."""


class Canceller:
    def __init__(self, played: Callable[[int, int], Samples]) -> None:
        self._played = played
        self._suppressor = EchoCanceller(SAMPLE_RATE)
        self._path: EchoPath | None = None
        self._recent = silence(0)
        self._delay = 0
        self._elsewhere = 0
        self._spoken = 0

    @property
    def has_learnt(self) -> bool:
        return self._spoken >= LEARNING

    @property
    def most_lag(self) -> int:
        """The samples from playing a sound to hearing it, or their bound while that is not known."""
        return round(self._path.lag) if self._path and not self._elsewhere else LONGEST_LAG

    def cancel(self, heard: Samples, end: int) -> tuple[Samples, Samples]:
        """The step that ends there with its echo subtracted, and the same with the rest suppressed too."""
        self._recent = np.concatenate([self._recent, heard])[-COMPARED:]
        if end // STEP % STEPS_A_SEARCH == 0:
            self._follow_lag(end)
        subtracted = self._path.subtracted(heard, end) if self._path else heard
        played = self._played(end - STEP - self._delay, end - self._delay)
        self._spoken += int(np.count_nonzero(played))
        suppressed = self._suppressor.process(subtracted, played)
        if self.has_learnt:
            return subtracted, suppressed
        # Until then the line is muted outright, up to its last sample.
        arrived = end - (round(self._path.lag) if self._path else 0)
        sounding = len(np.trim_zeros(self._played(arrived - 2 * STEP, arrived + 2 * STEP), "b"))
        fade_in = np.clip(np.arange(STEP, 2 * STEP, dtype=np.float32) - sounding, 0, FADE) / FADE
        # The first ringing is as loud as a player, so it must not be what shows that there is one.
        return (subtracted * fade_in).astype(np.float32), np.zeros_like(heard) if sounding else suppressed

    def _follow_lag(self, end: int) -> None:
        if (lag := find_lag(self._played, self._recent, end)) is None:
            return
        self._elsewhere = self._elsewhere + 1 if self._path and abs(lag - self._path.lag) > SAME_LAG else 0
        if self._path and self._elsewhere < MOVED_AFTER:
            return
        played = self._played(end - lag - len(self._recent), end - lag)
        gain = EXPECTED_GAIN * float(self._recent @ self._recent / (played @ played + 1e-3))
        self._path, self._elsewhere, self._spoken = EchoPath(self._played, lag, gain), 0, 0
        if not 0 <= lag - self._delay <= 4 * SUPPRESSOR_LEAD:
            self._delay = max(0, lag - SUPPRESSOR_LEAD)
