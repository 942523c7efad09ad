"""Runs a host on the wall clock. Hearing and judging have a thread each, so neither holds up the game."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread
from types import TracebackType
from typing import Self

from voice_referee.audio.frames import Frame, seconds
from voice_referee.audio.source import Source
from voice_referee.hearing.listening import listen
from voice_referee.host.host import Host

TICK = 0.05
LONGEST_TICK = 1.0
"""After a longer gap the laptop was asleep, and no sand runs for that."""
JOIN_SECONDS = 5.0
LAST_AUDIO_SECONDS = 1.0
LAST_WORDS_SECONDS = 2.5
"""How long the end waits for the source, then for the engine. Windows gives a closed window 5 s in all."""


class Live:
    def __init__(self, host: Host, source: Source | None = None) -> None:
        self._host = host
        self._source = source
        self._judge = ThreadPoolExecutor(1, "judging")
        self._stopping = Event()
        self._ended = Event()
        self._error: BaseException | None = None
        self._serving = Thread(target=self._guarded, args=[self._serve], name="host", daemon=True)
        self._hearing = Thread(target=self._guarded, args=[self._hear], name="hearing", daemon=True)

    def __enter__(self) -> Self:
        self._host.agenda.worker = self._judge
        self._serving.start()
        self._hearing.start()
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        # Signals reach the main thread only, so none can cut this short.
        with ThreadPoolExecutor(1, "closing") as closer:
            closer.submit(self._close).result()

    def wait(self, timeout: float | None = None) -> bool:
        """True once the source has ended and all of it is judged. Raises what a thread has raised."""
        ended = self._ended.wait(timeout)
        if self._error:
            raise self._error
        return ended

    def _close(self) -> None:
        self._stopping.set()
        self._serving.join(JOIN_SECONDS)
        self._hearing.join(LAST_AUDIO_SECONDS)
        if self._source:
            self._source.close()
        self._hearing.join(LAST_WORDS_SECONDS)
        self._host.close()
        self._hearing.join(JOIN_SECONDS)
        self._judge.shutdown()
        self._host.agenda.worker = None
        self._ended.set()

    def _guarded(self, run: Callable[[], None]) -> None:
        try:
            run()
        except BaseException as error:
            self._error = error
            self._ended.set()

    def _serve(self) -> None:
        host = self._host
        host.start()
        last = time.monotonic()
        while not self._stopping.is_set():
            before, last = last, time.monotonic()
            host.tick(min(last - before, LONGEST_TICK))
            host.step(TICK)

    def _hear(self) -> None:
        host, source, engine = self._host, self._source, self._host.engine
        if not source:
            return
        assert engine
        heard_seconds = offset = 0.0

        def compare_clocks(frame: Frame) -> None:
            nonlocal heard_seconds, offset
            heard_seconds += seconds(frame.samples)
            offset = host.now - frame.age - heard_seconds

        for heard in listen(source, engine, compare_clocks, self._stopping.is_set):
            host.hear(heard, offset)
        if not self._stopping.is_set():
            host.end_input(self._ended.set)
