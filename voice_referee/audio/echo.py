"""Signal processing on the referee's own sound as the microphone hears it."""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_referee.audio.frames import SAMPLE_RATE, Samples

FRAME = 512
HOP = FRAME // 4
WINDOW = np.hanning(FRAME + 1)[:-1]
BINS = np.arange(FRAME // 2 + 1)

CLEAR_PEAK = 13.0
"""An echo matches this many times better than the median lag. By chance the best is near 6."""
RIVAL_PEAK = 0.7

TONE_RANGE = 1e-4
"""A tone is looked for down to 40 dB below the loudest."""
TONE_MARGIN = 4.0
RING_FADE_DB_A_SECOND = 75.0
"""That of a bare room, which rings for 0.8 s. Living rooms fade faster."""
RING_MARGIN = 5.0
NOISE_OVER_LOWEST = 10.0
"""Steady noise has this many times the power of its quietest tenth."""
NEW_SHARE = 0.12
"""A frame holds a new sound if this share of its bins stands clear of the ringing and the noise."""
ONSET_FRAMES = 10
"""A word starts this much before it is loud enough to tell."""
LEAST_GAIN = 0.2

Powers = NDArray[np.float64]
"""Power by frame and frequency bin."""


def find_echo(played: Samples, heard: Samples) -> int | None:
    """Where in `heard` the end of `played` falls, if it is there at all."""
    size = 1 << (len(played) + len(heard)).bit_length()
    cross = np.fft.rfft(heard, size) * np.conj(np.fft.rfft(played, size))
    if len(heard) <= len(played) or not cross.any():
        return None
    # Keeping only the phases sharpens the peak, whatever the speaker and the room do to the timbre.
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-3 * np.abs(cross).mean()), size))
    match = match[: len(heard) - len(played)]
    if match.max() < CLEAR_PEAK * np.median(match):
        return None
    # A gap in playback leaves two peaks, and the later one belongs to the end.
    return int(np.flatnonzero(match >= RIVAL_PEAK * match.max())[-1]) + len(played)


def tone_bins(tones: Samples) -> NDArray[np.bool_]:
    """The frequency bins that these tones occupy."""
    loudest = _powers(_spectra(np.pad(tones, FRAME))).sum(axis=0)
    return np.asarray(loudest > TONE_RANGE * loudest.max())


def without_tones(samples: Samples, bins: NDArray[np.bool_]) -> Samples:
    """Silence these bins where they stand out from their neighbours, which leaves a voice all but whole."""

    def gains(powers: Powers) -> Powers:
        around = np.array([np.interp(BINS, BINS[~bins], frame[~bins]) for frame in powers])
        return np.where(powers > TONE_MARGIN * around, 0.0, 1.0)

    return samples if bins.all() else _filtered(samples, gains)


def without_ringing(samples: Samples, before: Samples) -> Samples:
    """Take out the room's ringing after a line. `before` is the end of the line, as it was heard."""
    level = sliding_window_view(np.pad(_powers(_spectra(before)).mean(axis=0), 2, "edge"), 5).max(axis=1)

    def gains(powers: Powers) -> Powers:
        since = np.maximum(0, np.arange(len(powers)) * HOP - FRAME // 2) / SAMPLE_RATE
        ringing = level * 10 ** (-RING_FADE_DB_A_SECOND / 10 * since[:, None])
        noise = NOISE_OVER_LOWEST * np.quantile(powers[FRAME // HOP : -FRAME // HOP], 0.1, axis=0)
        new = np.mean(powers > RING_MARGIN * (ringing + noise), axis=1) > NEW_SHARE
        # Scraps of ringing are heard as words, so nothing passes before a new sound begins.
        begun = np.arange(len(powers)) >= (np.argmax(new) - ONSET_FRAMES if new.any() else len(powers))
        return np.asarray(np.clip(1 - ringing / powers, LEAST_GAIN, 1) * begun[:, None])

    if len(samples) < 2 * FRAME:
        return np.zeros_like(samples)
    # The mute ends in the middle of the ringing, and that edge would click.
    fade_in = np.sin(np.pi / 2 * np.minimum(1, np.arange(len(samples), dtype=np.float32) / HOP)) ** 2
    return _filtered(samples * fade_in, gains)


def _spectra(samples: Samples) -> NDArray[np.complex128]:
    return np.fft.rfft(sliding_window_view(samples, FRAME)[::HOP] * WINDOW)


def _powers(spectra: NDArray[np.complex128]) -> Powers:
    return np.asarray(np.abs(spectra) ** 2 + 1e-20)


def _filtered(samples: Samples, gains: Callable[[Powers], Powers]) -> Samples:
    padded = np.pad(samples, FRAME)
    spectra = _spectra(padded)
    result = np.zeros(len(padded), np.float32)
    for index, frame in enumerate(np.fft.irfft(spectra * gains(_powers(spectra))) * WINDOW):
        result[index * HOP : index * HOP + FRAME] += frame
    return result[FRAME:-FRAME] / np.float32(np.sum(WINDOW**2) / HOP)
