"""Taking the referee's short sounds out of the audio.

An echo canceller cannot find the lag of a pure tone, and harms the words around it. This needs no lag.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_referee.audio.frames import Samples

FRAME = 512
HOP = FRAME // 4
WINDOW = np.hanning(FRAME + 1)[:-1]
BINS = np.arange(FRAME // 2 + 1)

TONE_RANGE = 1e-4
"""A tone is looked for down to 40 dB below the loudest."""
TONE_MARGIN = 4.0


def filtered(
    stretch: Callable[[int, int], Samples], start: int, end: int, tones: Sequence[Samples]
) -> Samples:
    """`stretch(start, end)` without the tones. It is read a frame further each way."""
    if not tones:
        return stretch(start, end)
    bins = np.logical_or.reduce([tone_bins(each) for each in tones])
    lead = len(stretch(start - FRAME, start))
    return without_tones(stretch(start - lead, end + FRAME), bins)[lead : lead + end - start]


def tone_bins(tones: Samples) -> NDArray[np.bool_]:
    """The frequency bins that these tones occupy."""
    loudest = np.square(np.abs(_spectra(tones))).sum(axis=0)
    return np.asarray(loudest > TONE_RANGE * loudest.max())


def without_tones(samples: Samples, bins: NDArray[np.bool_]) -> Samples:
    """Silence these bins where they stand out from their neighbours, which leaves a voice all but whole."""
    if bins.all():
        return samples
    spectra = _spectra(samples)
    powers = np.square(np.abs(spectra))
    around = np.array([np.interp(BINS, BINS[~bins], frame[~bins]) for frame in powers])
    result = np.zeros(len(samples) + 2 * FRAME, np.float32)
    for index, frame in enumerate(np.fft.irfft(spectra * (powers <= TONE_MARGIN * around)) * WINDOW):
        result[index * HOP : index * HOP + FRAME] += frame
    return result[FRAME:-FRAME] / np.float32(np.sum(WINDOW**2) / HOP)


def _spectra(samples: Samples) -> NDArray[np.complex128]:
    return np.fft.rfft(sliding_window_view(np.pad(samples, FRAME), FRAME)[::HOP] * WINDOW)
