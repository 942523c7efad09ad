"""The last stretch of audio, kept in memory so that it can be heard again."""

import threading

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Samples

KEPT_SECONDS = 120


class RecentAudio:
    """A ring buffer addressed by audio time, safe to read from any thread."""

    def __init__(self) -> None:
        self._ring = np.zeros(KEPT_SECONDS * SAMPLE_RATE, np.float32)
        self._count = 0
        self._lock = threading.Lock()

    @property
    def now(self) -> float:
        return self._count / SAMPLE_RATE

    def append(self, samples: Samples) -> None:
        with self._lock:
            self._ring.put(np.arange(self._count, self._count + len(samples)), samples, mode="wrap")
            self._count += len(samples)

    def between(self, start: float, end: float) -> Samples:
        """The audio of that stretch. What is already forgotten comes as silence, so times stay true."""
        with self._lock:
            places = np.arange(max(0, round(start * SAMPLE_RATE)), min(self._count, round(end * SAMPLE_RATE)))
            samples = self._ring[places % len(self._ring)]
            samples[places < self._count - len(self._ring)] = 0
            return samples
