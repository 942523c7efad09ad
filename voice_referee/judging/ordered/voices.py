"""Whether a word came from someone other than the storyteller, by its pitch."""

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Samples
from voice_referee.hearing.engine import Ear

LOWEST_HZ, HIGHEST_HZ = 70, 450
FRAME, HOP = 640, 160
VOICED_CORRELATION = 0.55
OUTSIDE_RANGE = 1.3
"""How far beyond the storyteller's usual range another voice lies, as a ratio of pitches."""


def _pitches(samples: Samples) -> Samples:
    if len(samples) < FRAME:
        return np.zeros(0, np.float32)
    frames = np.lib.stride_tricks.sliding_window_view(samples, FRAME)[::HOP]
    correlation = np.fft.irfft(np.abs(np.fft.rfft(frames, 2 * FRAME)) ** 2)
    lags = np.arange(SAMPLE_RATE // HIGHEST_HZ, SAMPLE_RATE // LOWEST_HZ)
    peaks = correlation[:, lags]
    energy = correlation[:, 0]
    voiced = (peaks.max(axis=1) > VOICED_CORRELATION * energy) & (energy > 0.3 * energy.mean())
    return np.asarray(SAMPLE_RATE / lags[peaks.argmax(axis=1)][voiced], np.float32)


def is_other_voice(ear: Ear, story_start: float, start: float, end: float) -> bool:
    story, word = (
        _pitches(ear.audio(max(story_start, start - 10), start - 0.3)),
        _pitches(ear.audio(start, end)),
    )
    if len(story) < 40 or len(word) < 6:
        return False
    low, high = np.percentile(story, [15, 85])
    return not low / OUTSIDE_RANGE < float(np.median(word)) < high * OUTSIDE_RANGE
