"""Puts dry speech in a room. Words keep their times."""

import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve

from benchmarks.dining_rooms import DIRECT, ROOMS_A_SPLIT, DiningRoom, dining_room
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import Samples

ROOMS = ("quiet", "party", "seminar", "table")
HISS_BELOW_SPEECH_DB = 45
PARTY_BELOW_SPEECH_DB = 10
CHATTER, SONG, PEOPLE = "babble_coffee_shop", "music_folk_singing_en", "people"
PARTY_NOISES = (CHATTER, SONG)
CROWDS = {
    False: ((CHATTER, SONG), (CHATTER,), (PEOPLE, CHATTER), (PEOPLE, "dishes")),
    True: (
        (CHATTER, SONG),
        (CHATTER,),
        (PEOPLE, "music_jazz_instrumental"),
        (PEOPLE, CHATTER, "cheering_applause"),
    ),
}
"""By whether they are held out."""
TALKERS = 6
ECHOES = {"party": "living_room_mit", "seminar": "seminar_room"}
PEAK = 0.7


def in_room(
    speech: Samples,
    room: str,
    shared: Path,
    *,
    key: str = "",
    heldout: bool = False,
    below: float = PARTY_BELOW_SPEECH_DB,
) -> Samples:
    """`key` picks the noise, and at the `table` the room and the seat. `quiet` reads nothing."""
    chance = np.random.default_rng(zlib.crc32(key.encode()))
    spoken = np.flatnonzero(speech)
    if room in ECHOES:
        echo = recording(shared, ECHOES[room])
        speech = echoed(speech, echo, int(np.abs(echo).argmax()))
    if room == "table":
        dining = dining_room(int(chance.integers(ROOMS_A_SPLIT)), heldout=heldout)
        speech = echoed(speech, dining.seats[chance.integers(len(dining.seats))])
        [noise] = crowd([dining], len(speech), shared, chance, heldout=heldout)
    elif room == "party":
        noise = sum(_noise(shared, name, len(speech), chance, heldout) for name in PARTY_NOISES)
    else:
        noise, below = chance.standard_normal(len(speech)), HISS_BELOW_SPEECH_DB
    level = loudness(speech[spoken[0] : spoken[-1] + 1])
    mixed = speech + noise * level / loudness(noise) * 10 ** (-below / 20)
    return (mixed * PEAK / np.abs(mixed).max()).astype(np.float32)


def echoed(sound: Samples, response: Samples, delay: int = DIRECT) -> Samples:
    return fftconvolve(sound, response)[delay : delay + len(sound)]


def crowd(
    microphones: Sequence[DiningRoom],
    length: int,
    shared: Path,
    chance: np.random.Generator,
    *,
    heldout: bool,
) -> Samples:
    """One of the split's crowds, a row for each microphone in one room. At the first its loudness is 1."""
    names = CROWDS[heldout][chance.integers(len(CROWDS[heldout]))]
    noises = (_noise(shared, name, length, chance, heldout) for name in names)
    parts = [
        np.array([echoed(noise, each.crowd[at % len(each.crowd)]) for each in microphones])
        for at, noise in enumerate(noises)
    ]
    mixed = sum(part / loudness(part[0]) for part in parts)
    return mixed / loudness(mixed[0])


@cache
def recording(shared: Path, name: str) -> Samples:
    if name == PEOPLE:
        clips = map(read_audio, sorted((shared / "people" / "readers").glob("*.opus")))
        return np.concatenate([clip / loudness(clip) for clip in clips])
    return read_audio(shared / "rooms" / f"{name}.flac")


def loudness(samples: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(samples))))


def _noise(shared: Path, name: str, length: int, chance: np.random.Generator, heldout: bool) -> Samples:
    """Tuning cases hear only the first half of a recording, held-out cases only the second."""
    half = np.array_split(recording(shared, name), 2)[heldout]
    starts = chance.integers(len(half), size=TALKERS) if name == PEOPLE else [chance.integers(len(half))]
    stretch = sum(half.take(np.arange(start, start + length), mode="wrap") for start in starts)
    return stretch / loudness(stretch)
