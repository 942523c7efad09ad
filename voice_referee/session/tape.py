"""A recording as a replay reads it: in fixed strides, and at the pace of speech if someone is watching."""

import time
from collections.abc import Callable
from concurrent import futures
from threading import Event

import numpy as np

from voice_referee.audio.frames import Frame, seconds
from voice_referee.audio.source import Source

READS_PER_STRIDE = 3
"""A replay's strides are fixed, so that it repeats. These are long enough for a slow machine to keep pace."""


class ReplayTape:
    """A recording that can be stopped without seeming to have ended, which would be a forgotten card."""

    def __init__(self, recording: Source, at: Callable[[float], None], *, paced: bool) -> None:
        self._recording = recording
        self._at = at
        self._paced = paced
        self._position = 0.0
        self._began = time.monotonic()
        self._stopped = Event()

    def read(self) -> Frame | None:
        self._at(self._position)
        reads = (self._recording.read() for _ in range(READS_PER_STRIDE))
        stretches = [frame.samples for frame in reads if frame]
        self._position += sum(map(seconds, stretches))
        if self._stopped.wait(self._began + self._position - time.monotonic() if self._paced else 0):
            raise futures.CancelledError
        return Frame(np.concatenate(stretches)) if stretches else None

    def close(self) -> None:
        self._stopped.set()
