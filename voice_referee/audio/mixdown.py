"""Several channels as one, without losing the voice in them."""

import numpy as np
from numpy.typing import NDArray

from voice_referee.audio.frames import SAMPLE_RATE, Samples

MEMORY = SAMPLE_RATE
"""Samples over which the channels are compared."""
WORTH_INVERTING = 1.5
"""The gain in power for which a channel is turned over. Chance between unrelated channels gives less."""
UNUSED = 0.01
"""A channel with less than this share of the loudest one's power does not thin the mix."""
FADE = SAMPLE_RATE // 200


class Mixdown:
    """For ordinary stereo it is the mean. A miswired cable inverts a channel, and then the mean is silent."""

    def __init__(self, channels: int) -> None:
        self._covariance = np.zeros((channels, channels))
        self._signs = np.ones(channels, np.float32)
        self._weights = self._signs / channels

    def mix(self, block: NDArray[np.float32]) -> Samples:
        """`block` has a column for each channel."""
        if len(self._signs) == 1:
            return block[:, 0]
        centred = block - block.mean(axis=0)
        self._covariance = self._covariance * np.exp(-len(block) / MEMORY) + centred.T @ centred
        self._align()
        power = self._covariance.diagonal()
        used = int((power >= UNUSED * power.max()).sum())
        before, self._weights = self._weights, self._signs / used
        faded = np.minimum(np.arange(len(block), dtype=np.float32) / FADE, 1)[:, None]  # A step would click.
        mixed: Samples = (block * (before + faded * (self._weights - before))).sum(axis=1)
        return mixed.clip(-1, 1)

    def _align(self) -> None:
        for channel in reversed(range(len(self._signs))):
            other = self._signs.copy()
            other[channel] *= -1
            if self._power(other) > WORTH_INVERTING * self._power(self._signs):
                self._signs = other

    def _power(self, signs: NDArray[np.float32]) -> float:
        return float(signs @ self._covariance @ signs)
