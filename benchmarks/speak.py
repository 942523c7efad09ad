"""Synthetic speech in many voices, with the true time of every word.

A few models become many speakers: a recording played faster has a higher pitch and higher formants,
like a smaller person's voice, and the model is asked to speak more slowly to make up for it.
"""

import random
import re
import tomllib
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import soxr
from rapidfuzz.distance import Levenshtein

from benchmarks.cases import SPLITS, material
from benchmarks.synthesisers import Synthesiser, synthesiser
from voice_referee.audio.frames import SAMPLE_RATE, Samples
from voice_referee.language.current import per_language

# By whether they are held out. The splits share no pitch or pace.
PITCHES = {False: (0.88, 0.96, 1.0, 1.08, 1.2), True: (0.85, 0.92, 1.04, 1.13, 1.25)}
PACES = {False: (0.88, 1.0, 1.1, 1.2), True: (0.84, 0.95, 1.05, 1.15, 1.24)}
WORD = re.compile(r"\w+(?:['\u2019]\w+)*")


@per_language()
def _speakers() -> dict[str, Any]:
    return tomllib.loads(material("voices.toml").read_text("utf-8"))


@dataclass(frozen=True)
class Voice:
    model: str = field(default_factory=lambda: next(iter(_speakers()["sources"])))
    pitch: float = 1.0
    """Scales pitch and formants: 1.2 is child-like."""
    pace: float = 1.0
    """Above 1 is faster."""
    pause: float = 0.25
    """Seconds added between sentences."""

    def __str__(self) -> str:
        return f"{self.model} pitch {self.pitch} pace {self.pace}"


@dataclass(frozen=True)
class SpokenWord:
    text: str
    span: tuple[int, int]
    """Character offsets in the text."""
    start: float
    end: float


@dataclass(frozen=True)
class Speech:
    samples: Samples
    words: tuple[SpokenWord, ...]

    def times(self, first: int, last: int) -> tuple[float, float]:
        """When the characters `text[first:last]` start and end, in seconds."""
        inside = [word for word in self.words if word.span[0] < last and word.span[1] > first]
        return inside[0].start, inside[-1].end


@dataclass(frozen=True)
class _Phoneme:
    symbol: str
    start: float
    end: float


def voice_for(key: str, *, heldout: bool = False) -> Voice:
    """The same voice for the same key, every time."""
    chance, shares = random.Random(key), _speakers()["shares"][SPLITS[heldout]]
    [model] = chance.choices(list(shares), list(shares.values()))
    return Voice(
        model, chance.choice(PITCHES[heldout]), chance.choice(PACES[heldout]), chance.uniform(0.1, 0.5)
    )


def speak(text: str, voice: Voice, *, before: float = 0.3, after: float = 1.0) -> Speech:
    """Says `text`, between `before` and `after` seconds of silence."""
    speaker = synthesiser(_speakers()["sources"][voice.model])
    pieces = [_silence(before)]
    phonemes = []
    for sentence in speaker.sentences(text, voice.pitch / voice.pace):
        clock, rate = sum(map(len, pieces)) / SAMPLE_RATE, sentence.rate * voice.pitch
        for symbol, length in sentence.sounds:
            start, clock = clock, clock + length / rate
            if symbol:
                phonemes.append(_Phoneme(symbol, start, clock))
        pieces += [soxr.resample(sentence.samples, rate, SAMPLE_RATE), _silence(voice.pause)]
    pieces[-1] = _silence(after)
    return Speech(np.concatenate(pieces), _time_words(speaker, text, phonemes))


def _time_words(speaker: Synthesiser, text: str, phonemes: list[_Phoneme]) -> tuple[SpokenWord, ...]:
    """espeak runs words together, so each word's own phonemes are looked up among those spoken."""
    words = list(WORD.finditer(text))
    alone = [(index, symbol) for index, word in enumerate(words) for symbol in speaker.phonemes(word[0])]
    sounds: dict[int, list[_Phoneme]] = {}
    for step in Levenshtein.opcodes([symbol for _, symbol in alone], [p.symbol for p in phonemes]):
        if step.tag in ("equal", "replace"):
            pairs = zip(
                alone[step.src_start : step.src_end], phonemes[step.dest_start : step.dest_end], strict=True
            )
            for (index, _), phoneme in pairs:
                sounds.setdefault(index, []).append(phoneme)
    return tuple(
        SpokenWord(words[index][0], words[index].span(), float(own[0].start), float(own[-1].end))
        for index, own in sounds.items()
    )


def _silence(length: float) -> Samples:
    return np.zeros(round(length * SAMPLE_RATE), np.float32)
