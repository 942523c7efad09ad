"""Reading and writing audio files. PyAV is loaded with the first one, since a live start needs none."""

from collections.abc import Generator
from pathlib import Path
from threading import Lock
from types import TracebackType
from typing import Self

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples
from voice_referee.errors import RefereeError

STRETCH = SAMPLE_RATE // 10


class Recording:
    """A file as a source: a tenth of a second a read, decoded as it goes."""

    def __init__(self, path: str | Path) -> None:
        self._lock = Lock()
        self._stretches = _stretches(Path(path))
        self._first: Samples | None = next(self._stretches)  # A bad file is refused on opening.

    def read(self) -> Frame | None:
        with self._lock:
            first, self._first = self._first, None
            samples = next(self._stretches, None) if first is None else first
            return None if samples is None else Frame(samples)

    def close(self) -> None:
        with self._lock:
            self._first = None
            self._stretches.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()


def read_audio(path: str | Path) -> Samples:
    return np.concatenate(list(_stretches(Path(path))))


def write_audio(path: str | Path, samples: Samples) -> None:
    """Write a file in the format that its extension names."""
    from voice_referee.audio.codecs import encode

    encode(Path(path), samples)


def _stretches(path: Path) -> Generator[Samples, None, None]:
    """Yields at least once, or raises."""
    from voice_referee.audio.codecs import decode

    rest = np.zeros(0, np.float32)
    has_audio = False
    for samples in decode(path):
        has_audio = has_audio or len(samples) > 0
        rest = np.concatenate([rest, samples])
        while len(rest) >= STRETCH:
            yield rest[:STRETCH]
            rest = rest[STRETCH:]
    if not has_audio:
        raise RefereeError("audio.no-audio", path=path)
    if len(rest):
        yield rest
