"""The one audio format that every stage after a source sees."""

import math
import time
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000

Samples = NDArray[np.float32]
"""Mono audio at SAMPLE_RATE, between -1 and 1."""


@dataclass(frozen=True)
class StepPowers:
    """The power of one short step at the storyteller's phone and at the laptop."""

    end: float
    phone: float | None
    """None if its audio did not come in time."""
    laptop: float


@dataclass(frozen=True)
class Frame:
    """What a source gives at one read."""

    samples: Samples
    captured: float | None = None
    """When the last sample was captured, by `time.monotonic`. None in a recording: it has no wall clock."""
    powers: tuple[StepPowers, ...] = ()
    """Only while a phone is listened to."""

    @property
    def age(self) -> float:
        """Seconds that it has been on its way."""
        return 0.0 if self.captured is None else time.monotonic() - self.captured


def seconds(samples: Samples) -> float:
    return len(samples) / SAMPLE_RATE


def from_pcm(data: bytes) -> Samples:
    """Samples from 16-bit little-endian PCM."""
    return np.frombuffer(data, "<i2").astype(np.float32) / np.float32(32768)


def to_pcm(samples: Samples) -> bytes:
    return np.clip(np.rint(samples * 32768), -32768, 32767).astype("<i2").tobytes()


def silence(duration: float) -> Samples:
    return np.zeros(round(duration * SAMPLE_RATE), np.float32)


def power(samples: Samples) -> float:
    """Never quite 0, so that it can be divided by."""
    return max(float(np.mean(np.square(samples))) if len(samples) else 0.0, 1e-10)


def decibels(samples: Samples) -> float:
    """The mean level, from 0 at full scale down to -100 for digital silence."""
    return 10 * math.log10(power(samples))
