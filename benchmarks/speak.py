"""Synthetic speech in many voices, with the true time of every word.

Four Piper models become many speakers: a recording played faster has a higher pitch and higher formants,
like a smaller person's voice, and the model is asked to speak more slowly to make up for it.
"""

import json
import random
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import soxr
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output
from rapidfuzz.distance import Levenshtein

from voice_referee.audio.frames import SAMPLE_RATE, Samples

MODELS = {
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
    "kristin": "en/en_US/kristin/medium/en_US-kristin-medium.onnx",
}
# By whether they are held out. The splits share one model, and no pitch or pace. cori is slow to synthesise.
MODEL_SHARES = {False: {"ljspeech": 0.4, "john": 0.6}, True: {"kristin": 0.40, "john": 0.45, "cori": 0.15}}
PITCHES = {False: (0.88, 0.96, 1.0, 1.08, 1.2), True: (0.85, 0.92, 1.04, 1.13, 1.25)}
PACES = {False: (0.88, 1.0, 1.1, 1.2), True: (0.84, 0.95, 1.05, 1.15, 1.24)}
PEAK = 0.6
WORD = re.compile(r"\w+(?:['\u2019]\w+)*")


@dataclass(frozen=True)
class Voice:
    model: str = "ljspeech"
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
    chance = random.Random(key)
    [model] = chance.choices(list(MODEL_SHARES[heldout]), list(MODEL_SHARES[heldout].values()))
    return Voice(
        model, chance.choice(PITCHES[heldout]), chance.choice(PACES[heldout]), chance.uniform(0.1, 0.5)
    )


def speak(text: str, voice: Voice, *, before: float = 0.3, after: float = 1.0) -> Speech:
    """Says `text`, between `before` and `after` seconds of silence."""
    piper = _load(voice.model)
    settings = SynthesisConfig(length_scale=voice.pitch / voice.pace, volume=PEAK)
    rate = piper.config.sample_rate * voice.pitch
    pieces = [_silence(before)]
    phonemes = []
    for sentence in piper.synthesize(text, settings, include_alignments=True):
        clock = sum(map(len, pieces)) / SAMPLE_RATE
        for aligned in sentence.phoneme_alignments:
            start, clock = clock, clock + aligned.num_samples / rate
            if aligned.phoneme.isalpha():
                phonemes.append(_Phoneme(aligned.phoneme, start, clock))
        pieces += [soxr.resample(sentence.audio_float_array, rate, SAMPLE_RATE), _silence(voice.pause)]
    pieces[-1] = _silence(after)
    return Speech(np.concatenate(pieces), _time_words(piper, text, phonemes))


def _time_words(piper: PiperVoice, text: str, phonemes: list[_Phoneme]) -> tuple[SpokenWord, ...]:
    """espeak runs words together, so each word's own phonemes are looked up among those spoken."""
    words = list(WORD.finditer(text))
    alone = [
        (index, symbol)
        for index, word in enumerate(words)
        for sentence in piper.phonemize(word[0])
        for symbol in sentence
        if symbol.isalpha()
    ]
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


@cache
def _load(model: str) -> PiperVoice:
    """`PiperVoice.load` cannot be held to one thread."""
    weights, config = (hf_hub_download("rhasspy/piper-voices", MODELS[model] + end) for end in ("", ".json"))
    graph = onnx.load(weights, format="protobuf")
    add_alignment_output(graph)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    onnxruntime.set_seed(0)
    return PiperVoice(
        onnxruntime.InferenceSession(graph.SerializeToString(), options, ["CPUExecutionProvider"]),
        PiperConfig.from_dict(json.loads(Path(config).read_text("utf-8"))),
    )
