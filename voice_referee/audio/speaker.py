"""Playing sound without waiting for it, and remembering exactly what was played when."""

import atexit
import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from threading import Event, Lock, Thread
from typing import Literal

import numpy as np
import soxr

from voice_referee.audio import devices
from voice_referee.audio.choice import DeviceChoice
from voice_referee.audio.frames import SAMPLE_RATE, Samples, silence
from voice_referee.errors import RefereeError
from voice_referee.language.messages import worded

BLOCK = SAMPLE_RATE // 50
BUFFER_SECONDS = 0.12
RESAMPLING_SECONDS = 2 * BLOCK / SAMPLE_RATE
"""At most: the resampler holds one block back, and another may wait for the device."""
TICK_SECONDS = 0.1
IDLE_TICKS = 15
"""The device is let go after this long without sound, which saves the processor and frees it for a scan."""
STALLED_TICKS = 20
CLOSE_SECONDS = 2.0
REMEMBERED_CLIPS = 64

Kind = Literal["speech", "tones", "recording"]


@dataclass(eq=False)
class Clip:
    samples: Samples
    """Cut down to what was played, if the clip was stopped."""
    kind: Kind
    began: float | None = None
    """The monotonic time at which the device took the first sample. It is heard a little later."""
    offset: int = 0
    """How many samples the speaker had played by then."""
    latency: float = 0.0
    """How much later, by the device's own account."""
    position: int = 0
    done: Event = field(default_factory=Event)
    """Set once it has been played, stopped, or dropped for want of a speaker."""

    def finish(self) -> None:
        if self.began is not None:
            self.samples = self.samples[: self.position]
        self.done.set()


class Speaker:
    """Clips of one kind follow each other without a gap, and different kinds are mixed.

    A recording stands still during speech. If the device fails, `on_problem(line)` is called, the waiting
    clips are dropped, and the next clip tries again.
    """

    def __init__(self, on_problem: Callable[[str], None], choice: DeviceChoice | None = None) -> None:
        self.stays_open = False
        """A device that is opened anew has another lag, which an echo canceller would have to learn."""
        self._choice = choice or DeviceChoice()
        self._failed = False
        self._has_played = False
        self._on_problem = on_problem
        self._waiting: dict[Kind, deque[Clip]] = {"speech": deque(), "tones": deque(), "recording": deque()}
        self._played: deque[Clip] = deque(maxlen=REMEMBERED_CLIPS)
        self._lock = Lock()
        self._wanted = Event()
        self._closed = False
        self._blocks = 0
        self._is_steady = False
        self._latency = 0.0
        self._keeper = Thread(target=self._open_when_wanted, name="speaker", daemon=True)
        self._keeper.start()
        atexit.register(self.close)

    def play(self, samples: Samples, kind: Kind) -> Clip:
        clip = Clip(samples, kind)
        with self._lock:
            if self._closed:
                clip.done.set()
            else:
                self._waiting[kind].append(clip)
        self._wanted.set()
        return clip

    def stop(self, *kinds: Kind) -> None:
        with self._lock:
            for kind in kinds:
                while self._waiting[kind]:
                    self._waiting[kind].popleft().finish()

    def drop(self, clips: Iterable[Clip]) -> None:
        """Stop only these."""
        with self._lock:
            for clip in clips:
                if clip in self._waiting[clip.kind]:
                    self._waiting[clip.kind].remove(clip)
                    clip.finish()

    def played(self) -> list[Clip]:
        """The latest speech and tones that have begun, oldest first."""
        with self._lock:
            return list(self._played)

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closed = True
        self.stop(*self._waiting)
        self._wanted.set()
        self._keeper.join(CLOSE_SECONDS)

    def _open_when_wanted(self) -> None:
        while self._wanted.wait() and not self._closed:
            try:
                self._run_device()
            except RefereeError as error:
                self._failed = True
                if self._has_played:
                    # It was probably unplugged, and the system has a new default by now.
                    self._has_played = False
                    devices.mark_outdated()
                    self._wanted.set()
                    continue
                self._wanted.clear()
                self._on_problem(worded("audio.cannot-be-heard", cause=error))
                self.stop(*self._waiting)

    def _run_device(self) -> None:
        if self._failed or devices.is_outdated():
            self._failed = False
            devices.scan_again()
        name_part, self._is_steady = self._choice.name_part, False
        with devices.running_stream(
            "speaker",
            name_part,
            self._feeder,
            block_seconds=BLOCK / SAMPLE_RATE,
            buffer_seconds=BUFFER_SECONDS,
        ) as (_, stream):
            self._latency = stream.latency + RESAMPLING_SECONDS
            seen, idle, stalled = self._blocks, 0, 0
            while idle < IDLE_TICKS and not self._closed:
                time.sleep(TICK_SECONDS)
                self._is_steady |= self._blocks > seen
                if devices.is_outdated() or self._choice.name_part != name_part:
                    self._wanted.set()
                    return
                self._wanted.clear()
                idle = 0 if self.stays_open or any(self._waiting.values()) else idle + 1
                seen, stalled = self._blocks, stalled + 1 if seen == self._blocks else 0
                if stalled >= STALLED_TICKS:
                    raise RefereeError("audio.speaker-stalled")

    def _feeder(self, device: devices.Device) -> Callable[..., None]:
        # The better qualities hold back more than a block, which would blur when a clip was played.
        resampler = soxr.ResampleStream(SAMPLE_RATE, device.rate, 1, quality="LQ")
        ready = silence(0)

        def feed(block: Samples, *_: object) -> None:
            nonlocal ready
            while len(ready) < len(block):
                ready = np.concatenate([ready, resampler.resample_chunk(self._mix())])
            block[:, 0], ready = ready[: len(block)].clip(-1, 1), ready[len(block) :]

        return feed

    def _mix(self) -> Samples:
        now, block = time.monotonic(), np.zeros(BLOCK, np.float32)
        self._blocks += 1
        if self.stays_open and not self._is_steady:
            return block  # A device first fills its buffer in a rush, so a clip's time would be wrong.
        with self._lock:
            self._add("tones", block, now)
            self._add("speech" if self._waiting["speech"] else "recording", block, now)
        return block

    def _add(self, kind: Kind, block: Samples, now: float) -> None:
        clips, filled = self._waiting[kind], 0
        while clips and filled < len(block):
            clip = clips[0]
            if clip.began is None:
                clip.began = now + filled / SAMPLE_RATE
                clip.offset = self._blocks * BLOCK + filled
                if kind != "recording":
                    self._played.append(clip)
            part = clip.samples[clip.position : clip.position + len(block) - filled]
            block[filled : filled + len(part)] += part
            filled += len(part)
            clip.position += len(part)
            clip.latency = self._latency
            if clip.position == len(clip.samples):
                clips.popleft().finish()
                self._has_played = True
