"""The microphone as a source that outlasts being unplugged."""

import atexit
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from threading import Event, Thread
from types import TracebackType
from typing import Self

import numpy as np
import soxr

from voice_referee.audio import devices
from voice_referee.audio.choice import DeviceChoice
from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples, silence
from voice_referee.errors import RefereeError
from voice_referee.language.messages import worded

BLOCK_SECONDS = 0.02
BUFFER_SECONDS = 0.1
MOST_BLOCKS = round(300 / BLOCK_SECONDS)
"""Five minutes: only a reader that has stopped reading gets this far behind."""

TICK_SECONDS = 0.1
TICKS_UNTIL_LOST = 15
"""Counted, not timed, so that a stall of our own process is not taken for a loss."""
TICKS_BETWEEN_TRIES = 5
CLOSE_SECONDS = 2.0

MUTED_AFTER = 8 * SAMPLE_RATE
MUTED = "audio.muted"


class Microphone:
    """It listens from the moment it is made. While the device is gone, it gives silence at the clock's pace.

    `on_change(present)` tells of a loss and a return; `on_problem(line)` tells once of a microphone that has
    given nothing but zeros, or that was chosen and does not open. They may be called from any thread.
    """

    def __init__(
        self,
        choice: DeviceChoice | None = None,
        *,
        on_change: Callable[[bool], None] = lambda present: None,
        on_problem: Callable[[str], None] = lambda line: None,
    ) -> None:
        self.on_change = on_change
        self.on_problem = on_problem
        self.name = ""
        self._choice = choice or DeviceChoice()
        self._name_part = self._choice.name_part
        self._blocks: deque[tuple[int, Samples]] = deque(maxlen=MOST_BLOCKS)
        self._block_count = 0
        self._captured = 0.0
        self._arrived = Event()
        self._closed = Event()
        self._present = True
        self._last_read = time.monotonic()
        self._resamplers: dict[int, soxr.ResampleStream] = {}
        self._leading_zeros: int | None = 0
        self._opened: Future[None] = Future()
        self._keeper = Thread(target=self._keep_open, name="microphone", daemon=True)
        self._keeper.start()
        self._opened.result()
        atexit.register(self.close)

    def read(self) -> Frame | None:
        while not self._closed.is_set():
            self._arrived.wait(TICK_SECONDS)
            self._arrived.clear()
            samples = self._take_blocks()
            if not len(samples) and not self._present:
                samples = silence(
                    min(time.monotonic() - self._last_read, 2 * TICK_SECONDS * TICKS_UNTIL_LOST)
                )
            if len(samples):
                self._last_read = time.monotonic()
                return Frame(samples, self._captured if self._present else self._last_read)
        return None

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closed.set()
        self._arrived.set()
        self._keeper.join(CLOSE_SECONDS)
        self._resamplers = {}  # soxr complains on standard error of one that lives until Python exits.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()

    def _take_blocks(self) -> Samples:
        parts, resamplers = [silence(0)], self._resamplers
        while self._blocks:
            rate, block = self._blocks.popleft()
            if rate not in resamplers:
                resamplers[rate] = soxr.ResampleStream(rate, SAMPLE_RATE, 1)
            parts.append(resamplers[rate].resample_chunk(block))
        samples = np.concatenate(parts)
        self._notice_zeros(samples)
        return samples

    def _notice_zeros(self, samples: Samples) -> None:
        if self._leading_zeros is None or samples.any():
            self._leading_zeros = None
            return
        self._leading_zeros += len(samples)
        if self._leading_zeros >= MUTED_AFTER:
            self._leading_zeros = None
            self.on_problem(worded(MUTED))

    def _keep_open(self) -> None:
        while not self._closed.is_set():
            name_part = self._choice.name_part
            is_new, self._name_part = name_part != self._name_part, name_part
            if is_new:
                self._leading_zeros = 0
            try:
                self._capture()
            except RefereeError as error:
                if not self._opened.done():
                    self._opened.set_exception(error)
                    return
                self._set_present(False)
                if is_new:
                    self.on_problem(str(error))
            if not self._present:
                self._closed.wait(TICK_SECONDS * TICKS_BETWEEN_TRIES)

    def _capture(self) -> None:
        """Returns when a scan is due, or the audio has stopped, which PortAudio does not report."""
        devices.scan_again()
        with devices.running_stream(
            "microphone",
            self._name_part,
            lambda device: partial(self._enqueue, device.rate),
            block_seconds=BLOCK_SECONDS,
            buffer_seconds=BUFFER_SECONDS,
        ) as (device, _):
            self.name = device.name
            if not self._opened.done():
                self._opened.set_result(None)
            self._watch()

    def _enqueue(self, rate: int, block: Samples, *_: object) -> None:
        self._captured = time.monotonic()
        self._blocks.append((rate, block[:, 0].copy()))
        self._block_count += 1
        self._arrived.set()

    def _watch(self) -> None:
        seen, empty_ticks = self._block_count, 0
        while not self._closed.wait(TICK_SECONDS):
            if devices.is_outdated() or self._choice.name_part != self._name_part:
                return
            if seen != self._block_count:
                seen, empty_ticks = self._block_count, 0
                self._set_present(True)
            elif (empty_ticks := empty_ticks + 1) >= TICKS_UNTIL_LOST:
                self._set_present(False)
                return

    def _set_present(self, present: bool) -> None:
        if present != self._present:
            self._present = present
            self.on_change(present)
