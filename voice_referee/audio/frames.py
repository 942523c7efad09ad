"""The one audio format that every stage after a source sees."""

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000

Samples = NDArray[np.float32]
"""Mono audio at SAMPLE_RATE, between -1 and 1."""


def seconds(samples: Samples) -> float:
    return len(samples) / SAMPLE_RATE
