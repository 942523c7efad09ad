"""Finding what was played in what was heard."""

import numpy as np

from voice_referee.audio.frames import Samples

CLEAR_MATCH = 0.1
"""1 is a perfect copy. Another voice reaches about half of this by chance."""


def find_lag(played: Samples, heard: Samples) -> int | None:
    """By how many samples `heard` lags, if `played` is in it. Both end together, and `played` is longer."""
    size = 1 << len(played).bit_length()
    # Tapered, or the cut edges would match each other.
    cross = np.fft.rfft(played, size) * np.conj(np.fft.rfft(heard * np.hanning(len(heard)), size))
    if not cross.any():
        return None
    # Keeping only the phases sharpens the peak, whatever the speaker and the room do to the timbre.
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-3 * np.abs(cross).mean()), size))
    by_lag = match[len(played) - len(heard) :: -1]
    return int(by_lag.argmax()) if by_lag.max() >= CLEAR_MATCH else None
