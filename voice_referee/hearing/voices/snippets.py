"""What half a second of speech says about its speaker."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from voice_referee.audio.frames import SAMPLE_RATE, Samples

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

Vector = NDArray[np.float32]

# The encoder was trained on these frames and bands, as powers.
FRAME, HOP, BANDS = 400, 160, 40
ENCODER_LOUDNESS = 0.05
FEWEST_FRAMES = 12
SILENT = 0.01
"""A frame's power against the snippet's mean."""
CEPSTRA = 29


@dataclass(frozen=True)
class Snippet:
    voice: Vector
    """The speaker encoder's unit vector."""
    colour: Vector
    """The mean cepstrum, which also shows the way from the seat to the microphone."""
    decibels: float


def snippet_of(samples: Samples) -> Snippet | None:
    """None if there is too little sound to go by."""
    if len(samples) < FRAME:
        return None
    frames = np.lib.stride_tricks.sliding_window_view(samples, FRAME)[::HOP]
    powers = np.square(frames).mean(axis=1)
    sounding = powers > SILENT * powers.mean()
    if sounding.sum() < FEWEST_FRAMES:
        return None
    power = float(powers[sounding].mean())
    spectra = np.abs(np.fft.rfft(frames[sounding] * np.hanning(FRAME + 1)[:-1])) ** 2
    bands = (spectra @ _mel_filters() * ENCODER_LOUDNESS**2 / power).astype(np.float32)
    voice = _encoder().run(None, {"mel": bands[:, None]})[0][0]
    colour = np.log(bands + 1e-5).mean(axis=0) @ _cosines()
    return Snippet(voice / (np.linalg.norm(voice) + 1e-9), colour, 10 * float(np.log10(power)))


@cache
def _encoder() -> "InferenceSession":
    from voice_referee.store.runtime import open_graph  # Late: a game's script loads before any model.

    return open_graph(Path(__file__).with_name("encoder.onnx"))


@cache
def _mel_filters() -> Vector:
    """Triangles of equal area on Slaney's scale, which is linear up to 15 mel (1 kHz)."""
    mels = np.linspace(0, 15 + 27 * np.log(SAMPLE_RATE / 2000) / np.log(6.4), BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(FRAME, 1 / SAMPLE_RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, each, [0, 2 / np.ptp(each), 0]) for each in corners], np.float32).T


@cache
def _cosines() -> Vector:
    angles = np.outer(np.arange(BANDS) + 0.5, np.arange(1, CEPSTRA + 1)) * np.pi / BANDS
    return np.asarray(np.cos(angles) * np.sqrt(2 / BANDS), np.float32)
