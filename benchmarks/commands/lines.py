"""Short lines of synthetic speech, each made only once."""

import hashlib

import numpy as np

from benchmarks.cases import corpus_folder
from benchmarks.speak import Voice, speak
from voice_referee.audio.files import read_audio, write_audio
from voice_referee.audio.frames import Samples, silence


def spoken(text: str, voice: Voice, *, before: float, after: float) -> Samples:
    name = hashlib.sha256(f"{text} {voice!r}".encode()).hexdigest()[:16]
    path = corpus_folder() / "commands" / f"{name}.flac"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_audio(path, speak(text, voice, before=0, after=0).samples)
    return np.concatenate([silence(before), read_audio(path), silence(after)])
