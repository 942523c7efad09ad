"""Raw audio from another program."""

import time
from threading import Condition, Thread
from typing import BinaryIO

from voice_referee.audio.frames import SAMPLE_RATE, Frame, from_pcm
from voice_referee.errors import RefereeError
from voice_referee.language.faults import cause_of

SAMPLE_BYTES = 2
MOST_BYTES = 3 * SAMPLE_RATE * SAMPLE_BYTES
"""With this much waiting, the writer has to wait too."""

WAKE_SECONDS = 0.2
"""On Windows, Ctrl-C does not interrupt a wait."""


class Pipe:
    """16 kHz mono 16-bit little-endian PCM as a live source. Nothing is taken before the first `read`."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._waiting = bytearray()
        self._arrived = 0.0
        self._changed = Condition()
        self._ended = False
        self._error: OSError | None = None
        self._reader = Thread(target=self._fill, name="pipe", daemon=True)

    def read(self) -> Frame | None:
        with self._changed:
            if self._reader.ident is None:
                self._reader.start()
            while len(self._waiting) < SAMPLE_BYTES and not self._ended:
                self._changed.wait(WAKE_SECONDS)
            whole = len(self._waiting) - len(self._waiting) % SAMPLE_BYTES
            data, arrived = bytes(self._waiting[:whole]), self._arrived
            del self._waiting[:whole]
            self._changed.notify_all()
        if not data and self._error:
            raise RefereeError("audio.cannot-read-pipe", cause=cause_of(self._error))
        return Frame(from_pcm(data), arrived) if data else None

    def close(self) -> None:
        with self._changed:
            self._waiting.clear()
            self._end()

    def _fill(self) -> None:
        # Python aborts at exit if a thread is blocked inside a buffered reader, so go beneath the buffer.
        raw: BinaryIO = getattr(self._stream, "raw", self._stream)
        try:
            while (room := self._wait_for_room()) and (data := raw.read(room)):
                with self._changed:
                    if not self._ended:
                        self._waiting += data
                        self._arrived = time.monotonic()
                    self._changed.notify_all()
        except OSError as error:
            self._error = error
        finally:
            self._end()

    def _wait_for_room(self) -> int:
        with self._changed:
            self._changed.wait_for(lambda: self._ended or len(self._waiting) < MOST_BYTES)
            return 0 if self._ended else MOST_BYTES - len(self._waiting)

    def _end(self) -> None:
        with self._changed:
            self._ended = True
            self._changed.notify_all()
