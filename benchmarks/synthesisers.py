"""The speech synthesisers. They are tools for making test speech, and none is part of the referee.

A voice's `source` is `piper:PATH` for a file of rhasspy/piper-voices, `mbrola:NAME` for an MBROLA voice by
way of eSpeak NG, or `pico:LOCALE` for SVOX Pico. Debian's contrib and non-free have the last two.
"""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output

from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, Samples

PEAK = 0.6
WORDS_A_MINUTE = 165
BRIGHTENING = 0.8
"""Pico is so muffled that its "f" gets lost."""
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True)
class Sentence:
    samples: Samples
    rate: int
    sounds: list[tuple[str, float]]
    """Each phoneme with its number of samples. A pause has no symbol."""


class Synthesiser(Protocol):
    def sentences(self, text: str, slowness: float) -> Iterator[Sentence]: ...

    def phonemes(self, word: str) -> list[str]: ...


class Piper:
    def __init__(self, path: str) -> None:
        """`PiperVoice.load` cannot be held to one thread."""
        weights, config = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
        graph = onnx.load(weights, format="protobuf")
        add_alignment_output(graph)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        onnxruntime.set_seed(0)
        self._voice = PiperVoice(
            onnxruntime.InferenceSession(graph.SerializeToString(), options, ["CPUExecutionProvider"]),
            PiperConfig.from_dict(json.loads(Path(config).read_text("utf-8"))),
        )

    def sentences(self, text: str, slowness: float) -> Iterator[Sentence]:
        settings = SynthesisConfig(length_scale=slowness, volume=PEAK)
        for chunk in self._voice.synthesize(text, settings, include_alignments=True):
            sounds = [
                (each.phoneme if each.phoneme.isalpha() else "", each.num_samples)
                for each in chunk.phoneme_alignments
            ]
            yield Sentence(chunk.audio_float_array, self._voice.config.sample_rate, sounds)

    def phonemes(self, word: str) -> list[str]:
        return [symbol for sentence in self._voice.phonemize(word) for symbol in sentence if symbol.isalpha()]


class Mbrola:
    """It is told how long each phoneme lasts, so its times are exact."""

    def __init__(self, name: str) -> None:
        self._command = ["espeak-ng", "-v", f"mb-{name}"]
        self._packages = f"espeak-ng mbrola mbrola-{name}"
        self.phonemes = cache(lambda word: [symbol for symbol, _ in self._sounds(word) if symbol])

    def sentences(self, text: str, slowness: float) -> Iterator[Sentence]:
        speed = ["-s", str(round(WORDS_A_MINUTE / slowness))]
        for sentence in SENTENCE_END.split(text):
            samples = _recorded([*self._command, *speed], sentence, self._packages)
            yield Sentence(samples, SAMPLE_RATE, self._sounds(sentence, *speed))

    def _sounds(self, text: str, *options: str) -> list[tuple[str, float]]:
        listing = _run([*self._command, *options, "-q", "--pho", "--", text], self._packages)
        rows = (line.split() for line in listing.splitlines() if line.strip())
        return [(symbol.strip("_"), int(length) * SAMPLE_RATE / 1000) for symbol, length, *_ in rows]


class Pico:
    """Under the Apache licence, so its speech may be passed on. It does not tell its times."""

    def __init__(self, locale: str) -> None:
        self._command = ["pico2wave", "-l", locale]

    def sentences(self, text: str, slowness: float) -> Iterator[Sentence]:
        for sentence in SENTENCE_END.split(text):
            paced = f'<speed level="{round(100 / slowness)}">{sentence}</speed>'
            dull = _recorded(self._command, paced, "libttspico-utils")
            yield Sentence(_levelled(dull[1:] - BRIGHTENING * dull[:-1]), SAMPLE_RATE, [])

    def phonemes(self, word: str) -> list[str]:
        return []


@cache
def synthesiser(source: str) -> Synthesiser:
    kind, _, name = source.partition(":")
    return {"piper": Piper, "mbrola": Mbrola, "pico": Pico}[kind](name)


def _recorded(command: list[str], text: str, packages: str) -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sentence.wav")
        _run([*command, "-w", str(path), "--", text], packages)
        return _levelled(read_audio(path))


def _levelled(samples: Samples) -> Samples:
    return samples * (PEAK / max(abs(samples).max(), 1e-3))


def _run(command: list[str], packages: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        raise SystemExit(f"{command[0]} failed: it needs the system packages {packages}") from error
