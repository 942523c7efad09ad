"""Puts dry speech in a room. Words keep their times."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve

from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import Samples

ROOMS = ("quiet", "party", "seminar")
HISS_BELOW_SPEECH_DB = 45
PARTY_BELOW_SPEECH_DB = 10
PARTY_NOISES = ("babble_coffee_shop", "music_folk_singing_en")
ECHOES = {"party": "living_room_mit", "seminar": "seminar_room"}
PEAK = 0.7


def in_room(speech: Samples, room: str, shared: Path, *, key: str = "", heldout: bool = False) -> Samples:
    """`key` picks the stretch of noise. `quiet` only adds a microphone's hiss, and reads nothing."""
    chance = np.random.default_rng(zlib.crc32(key.encode()))
    spoken = np.flatnonzero(speech)
    if room in ECHOES:
        echo = recording(shared, ECHOES[room])
        delay = int(np.abs(echo).argmax())
        speech = fftconvolve(speech, echo)[delay : delay + len(speech)]
    level = _loudness(speech[spoken[0] : spoken[-1] + 1])
    if room == "party":
        stretches = [_stretch(recording(shared, name), len(speech), chance, heldout) for name in PARTY_NOISES]
        noise = sum(stretch / _loudness(stretch) for stretch in stretches)
        below = PARTY_BELOW_SPEECH_DB
    else:
        noise, below = chance.standard_normal(len(speech)), HISS_BELOW_SPEECH_DB
    mixed = speech + noise * level / _loudness(noise) * 10 ** (-below / 20)
    return (mixed * PEAK / np.abs(mixed).max()).astype(np.float32)


@cache
def recording(shared: Path, name: str) -> Samples:
    return read_audio(shared / "rooms" / f"{name}.flac")


def _stretch(noise: Samples, length: int, chance: np.random.Generator, heldout: bool) -> Samples:
    """Tuning cases hear only the first half of a noise, held-out cases only the second."""
    half = np.array_split(noise, 2)[heldout]
    return np.resize(np.roll(half, -chance.integers(len(half))), length)


def _loudness(samples: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(samples))))
