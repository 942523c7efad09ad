"""The way from the referee's sound to its microphone: a small speaker that distorts, a room and a lag."""

import numpy as np
from scipy.signal import butter, fftconvolve, sosfilt

from benchmarks.dining_rooms import DIRECT
from benchmarks.rooms import loudness
from voice_referee.audio.frames import SAMPLE_RATE, Samples, silence

DRIVE = (1.0, 3.0)
"""At 3, the peaks of the voice are squeezed to under half."""
LOPSIDED = 0.1
BASS_CUT = butter(2, 300, "high", fs=SAMPLE_RATE, output="sos")
LAG = (0.1, 0.25)
WIRELESS_LAG = 0.3
WIRELESS_DRIFT = 30e-6
"""Its clock is not the microphone's."""
NEAR_ECHO = 0.25
"""A laptop's speaker is beside its microphone, so the room counts for less."""


class Loudspeaker:
    """A wireless one stands at a seat of its own."""

    def __init__(
        self, seat: Samples, level: float, speech: Samples, chance: np.random.Generator, *, wireless: bool
    ) -> None:
        """`speech` arrives at that level."""
        self._drive = chance.uniform(*DRIVE)
        self._lag = (chance.uniform(*LAG) + WIRELESS_LAG * wireless) * SAMPLE_RATE
        self._drift = WIRELESS_DRIFT * wireless
        near = np.where(np.arange(len(seat)) < 2 * DIRECT, 1, 1 if wireless else NEAR_ECHO)
        self._response = sosfilt(BASS_CUT, seat * near)
        self._response *= level / loudness(self._echo(speech)[: len(speech)])
        self._coming = silence(2).astype(float)

    def heard(self, block: Samples) -> Samples:
        self._lag += self._drift * len(block)
        if block.any():
            whole, part = divmod(self._lag, 1)
            echo = np.convolve(self._echo(block), np.sinc(np.arange(-16, 17) - part) * np.hanning(33))
            self._coming = np.pad(self._coming, (0, max(0, int(whole) + len(echo) - len(self._coming))))
            self._coming[int(whole) :][: len(echo)] += echo
        now, self._coming = self._coming[: len(block)], np.pad(self._coming[len(block) :], (0, len(block)))
        return now.astype(np.float32)

    def _echo(self, played: Samples) -> Samples:
        return fftconvolve(np.tanh(self._drive * (played + LOPSIDED * played**2)), self._response)
