"""Finding what was played in what was heard."""

from collections.abc import Callable

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Samples

LONGEST_LAG = round(0.9 * SAMPLE_RATE)
"""From playing a sample to reading it."""
COMPARED = SAMPLE_RATE
CLEAR_MATCH = 0.1
"""1 is a perfect copy. Another voice reaches under half of this by chance."""


def find_lag(played: Callable[[int, int], Samples], heard: Samples, end: int) -> int | None:
    """How many samples late the played sound is in `heard`, which ends at `end`, if it is there at all."""
    if not heard.any() or not (sound := played(end - len(heard) - LONGEST_LAG, end)).any():
        return None
    size = 1 << len(sound).bit_length()
    # Tapered, or the cut edges would match each other.
    cross = np.fft.rfft(sound, size) * np.conj(np.fft.rfft(heard * np.hanning(len(heard)), size))
    # Keeping only the phases sharpens the peak, whatever the speaker and the room do to the timbre.
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-3 * np.abs(cross).mean() + 1e-20), size))
    by_lag = match[LONGEST_LAG::-1]
    return int(by_lag.argmax()) if by_lag.max() >= CLEAR_MATCH else None
