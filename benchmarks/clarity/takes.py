"""Tellings in good and bad conditions, with the words that the engine made of them."""

import pickle
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from rapidfuzz.distance import LCSseq

from benchmarks.cases import Case, spoken_cases, spread
from benchmarks.dining_rooms import SEATS, dining_room
from benchmarks.rooms import PEAK, crowd, echoed, loudness
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, Samples, from_pcm, to_pcm
from voice_referee.hearing.whisper.engine import WhisperEngine
from voice_referee.hearing.words import Heard

CONDITIONS = {
    "quiet": None,
    "table": None,
    "quiet table": None,
    "loud table": "noise",
    "loud, near": "noise",
    "hall": "distance",
    "clipped": "clipping",
    "faint": "faintness",
}
"""Each with the cause that the referee should name, if it names one."""
AT_TABLE = 4
"""So many times more tellings are heard at the ordinary table, where advice must be rare."""
ROOMS = 3
READ = SAMPLE_RATE // 2
LONGEST_SECONDS = 30


@dataclass(frozen=True)
class HeardTelling:
    condition: str
    samples: Samples
    passes: tuple[Heard, ...]
    """One for each `READ` of the samples, and the flush."""
    right: float
    """The share of the words said that were heard, in order."""


def takes(corpus: Path, shared: Path, split: str, each: int, *, afresh: bool) -> Iterator[HeardTelling]:
    """They are kept beside the corpus, unless made `afresh`."""
    cases = {room: spoken_cases(corpus, split, room) for room in ("quiet", "table")}
    for place, condition in enumerate(CONDITIONS):
        short = [
            case
            for case in cases["table" if condition == "table" else "quiet"]
            if case["seconds"] < LONGEST_SECONDS
        ]
        for case in spread(short[place:], each * (AT_TABLE if condition == "table" else 1)):
            path = corpus / f"{split}-clarity" / f"{condition} {case['id']}.pickle"
            if afresh or not path.exists():
                samples = _mixed(case, condition, shared, heldout=split == "heldout")
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(pickle.dumps((to_pcm(samples), _hear(samples))))
            pcm, passes = pickle.loads(path.read_bytes())
            said = _words(case["gold"]["transcript"])
            heard = _words(" ".join(word.text for each in passes for word in each.committed))
            yield HeardTelling(condition, from_pcm(pcm), passes, LCSseq.similarity(said, heard) / len(said))


def _mixed(case: Case, condition: str, shared: Path, *, heldout: bool) -> Samples:
    speech = read_audio(case["audio"])
    if condition in ("quiet", "table"):
        return speech
    chance = np.random.default_rng(zlib.crc32(f"{condition} {case['id']}".encode()))
    room = dining_room(int(chance.integers(ROOMS)), heldout=heldout)
    if condition == "hall":
        speech = echoed(speech, _hall(chance), 0)
    elif condition != "loud, near":
        speech = echoed(speech, room.seats[chance.integers(SEATS)])
    below = {"loud table": (0, 5), "loud, near": (-3, 3), "clipped": (15, 25)}.get(condition, (25, 35))
    [noise] = crowd([room], len(speech), shared, chance, heldout=heldout)
    mixed = speech / loudness(speech) + noise * 10 ** (-chance.uniform(*below) / 20)
    if condition == "clipped":
        mixed = np.clip(mixed * chance.uniform(1, 6), -1, 1)
    elif condition == "faint":
        # A microphone's own hiss stays when its volume is turned down.
        mixed = mixed * 10 ** (chance.uniform(-68, -56) / 20) + chance.normal(0, 2e-4, len(mixed))
    else:
        mixed *= PEAK * chance.uniform(0.1, 1) / np.abs(mixed).max()
    return from_pcm(to_pcm(mixed))


def _hall(chance: np.random.Generator) -> Samples:
    """The far end of a bare room: 0.8 to 1.4 s of reverberation, 6 to 12 dB above the direct sound."""
    ringing = chance.uniform(0.8, 1.4)
    times = np.arange(round(ringing * SAMPLE_RATE)) / SAMPLE_RATE
    response = chance.standard_normal(len(times)) * 10 ** (-3 * times / ringing)
    response *= 10 ** (chance.uniform(6, 12) / 20) / np.linalg.norm(response)
    response[0] = 1
    return response


@cache
def _engine() -> WhisperEngine:
    return WhisperEngine(live=False, careful=False)


def _hear(samples: Samples) -> tuple[Heard, ...]:
    engine = _engine()
    engine.reset()
    passes = [engine.hear(samples[start : start + READ]) for start in range(0, len(samples), READ)]
    return (*passes, engine.flush())


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold().replace("'", ""))
