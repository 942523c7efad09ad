"""The way from the speaker to the microphone, learnt so that the echo can be subtracted.

WebRTC's canceller silences all that is not well above the echo, and with it most of a player's words. Its
Python binding does not offer the signal from before that step. Subtracting leaves more echo, but the words
whole. This is a Kalman filter for each frequency, which stops learning by itself while a player speaks.
"""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_referee.audio.frames import SAMPLE_RATE, Samples

STEP = SAMPLE_RATE // 20
PARTS = 7
"""The echo is followed for so many steps."""
FADE = 0.6
"""How much weaker each part is expected to be than the one before."""
STEADINESS = 0.998
"""How much of what is known of the path still holds a step later."""
MEAN_SIZE = 0.3
LEAD = SAMPLE_RATE // 100
"""Samples of the path before its strongest arrival."""

MOST_SLIP = 48
FINER = 16
"""A slip is measured to this fraction of a sample."""
SAME_SOUND = 0.8
DRIFT_STEPS = 60
"""A slip is taken to have built up over at least so many steps."""
MOST_DRIFT = 200e-6 * STEP

TURNS = -1j * np.pi * np.arange(STEP + 1) / STEP
"""The phase of a delay by one sample."""

Spectra = NDArray[np.complex128]


class EchoPath:
    def __init__(self, played: Callable[[int, int], Samples], lag: int, gain: float) -> None:
        """`played(start, end)` is what went to the speaker. Its echo has about `gain` times its power."""
        self.lag = float(lag)
        self._played = played
        self._path = np.zeros((2, PARTS, STEP + 1), complex)
        self._doubt = np.ones(self._path.shape) * gain * FADE ** np.arange(PARTS)[:, None]
        self._rest = np.zeros(STEP + 1)
        """The power of all that is not echo."""
        self._drift = 0.0
        """Samples a step: a wireless speaker has a clock of its own."""
        self._unchecked = 0

    def subtracted(self, heard: Samples, end: int) -> Samples:
        """One step of audio, which ends at that position, without its echo."""
        self.lag += self._drift
        self._unchecked += 1
        if (played := self._spectra(end)) is None:
            return heard
        if slip := self._slip(heard, self._echo(played)):
            self.lag += slip
            drift = self._drift + slip / (self._unchecked + DRIFT_STEPS)
            self._drift, self._unchecked = float(np.clip(drift, -MOST_DRIFT, MOST_DRIFT)), 0
            played = played * np.exp(TURNS * slip)
        left = heard - self._echo(played)
        self._learn(played, left)
        # After a change in the room, subtracting would add an echo.
        return left if left @ left < 2 * heard @ heard else heard

    def _spectra(self, end: int) -> Spectra | None:
        whole = round(self.lag)
        end += LEAD - whole
        if not (played := self._played(end - (PARTS + 1) * STEP, end)).any():
            return None
        # The second row stands for the distortion of a small speaker, which squeezes the peaks.
        rows = np.array([played, played * (np.abs(played) - MEAN_SIZE)])
        parts = sliding_window_view(rows, 2 * STEP, axis=1)[:, ::-STEP]
        return np.asarray(np.fft.rfft(parts) * np.exp(TURNS * (self.lag - whole)))

    def _echo(self, played: Spectra) -> Samples:
        return np.fft.irfft((played * self._path).sum(axis=(0, 1)))[STEP:].astype(np.float32)

    def _slip(self, heard: Samples, echo: Samples) -> float:
        """How many samples later than expected the echo came, or 0 if that is not clear."""
        one, other = np.fft.rfft(np.array([heard, echo]) * np.hanning(STEP), 2 * STEP)
        cross = one * other.conj()
        weighted = cross / np.sqrt(np.abs(cross) + 1e-20)
        match = np.roll(np.fft.irfft(weighted, 2 * STEP * FINER), MOST_SLIP * FINER)[: 2 * MOST_SLIP * FINER]
        is_clear = match.max() * STEP * FINER > SAME_SOUND * np.abs(weighted).sum()
        is_loud = 4 * echo @ echo > heard @ heard
        return float(match.argmax() / FINER - MOST_SLIP) if is_clear and is_loud else 0.0

    def _learn(self, played: Spectra, left: Samples) -> None:
        error, power = np.fft.rfft(np.pad(left, (STEP, 0))), np.square(np.abs(played))
        self._rest = (self._rest + np.square(np.abs(error))) / 2
        gain = self._doubt / ((self._doubt * power).sum(axis=(0, 1)) + 2 * self._rest + 1e-10)
        self._path += np.fft.rfft(np.fft.irfft(gain * played.conj() * error)[..., :STEP], 2 * STEP)
        self._doubt *= STEADINESS * (1 - gain * power / 2)
        self._doubt += (1 - STEADINESS) * np.square(np.abs(self._path))
