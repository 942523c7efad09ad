"""How loud a voice is against its room, and what to do if that will not serve."""

from dataclasses import dataclass

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Samples, decibels
from voice_referee.language.messages import worded

STRETCH = SAMPLE_RATE // 10
FAINTEST_VOICE_DB = -50
LEAST_MARGIN_DB = 10
MOST_CLIPPED_SHARE = 0.002


@dataclass(frozen=True)
class Levels:
    room_db: float
    voice_db: float
    clipped_share: float

    @property
    def problem(self) -> str | None:
        if self.clipped_share > MOST_CLIPPED_SHARE:
            return worded("audio.distorted")
        if self.voice_db < FAINTEST_VOICE_DB:
            return worded("audio.faint")
        if self.voice_db - self.room_db < LEAST_MARGIN_DB:
            return worded("audio.drowned")
        return None


def measure(room: Samples, speech: Samples) -> Levels:
    """`speech` may be mostly pauses: its loudest second counts as the voice."""
    loudest = sorted(_stretch_levels(speech))[-SAMPLE_RATE // STRETCH :]
    clipped = float(np.mean(np.abs(speech) > 0.98))
    return Levels(float(np.median(_stretch_levels(room))), float(np.median(loudest)), clipped)


def _stretch_levels(samples: Samples) -> list[float]:
    return [decibels(samples[start : start + STRETCH]) for start in range(0, len(samples), STRETCH)]
