"""Keeping the referee's own sound out of what it hears.

An adaptive echo canceller leaks until it has learnt the room, and one leaked card name is a false foul. So
speech is muted outright, and the work goes into ending the mute at the right sample: the line is looked up
in what the microphone heard, which also covers the lag of a wireless speaker. Tones are only filtered out,
so a storyteller is heard through them.
"""

import time
from collections import deque
from collections.abc import Callable, Sequence

import numpy as np

from voice_referee.audio import echo
from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples, silence
from voice_referee.audio.source import Source
from voice_referee.audio.speaker import Clip

LONGEST_LAG = round(0.7 * SAMPLE_RATE)
"""From playing a sample to reading it. Audio is held back at least this long after a line."""
INPUT_LAG = round(0.08 * SAMPLE_RATE)
"""Added to the speaker's stated latency until an echo has been found."""
RINGING = round(0.6 * SAMPLE_RATE)
COMPARED = SAMPLE_RATE
JITTER = SAMPLE_RATE // 10
KEPT = 3 * SAMPLE_RATE
CLOCK_READINGS = 20


class EchoGuard:
    """Wraps a live source and keeps its sample count. `played()` lists the clips that have begun."""

    def __init__(
        self,
        source: Source,
        played: Callable[[], Sequence[Clip]],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._source = source
        self._played = played
        self._clock = clock
        # Positions count samples from the start of the source. Both buffers end at `_count`.
        self._raw = silence(0)
        self._clean = silence(0)
        self._count = 0
        self._given = 0
        self._origins: deque[float] = deque(maxlen=CLOCK_READINGS)
        self._settled: set[Clip] = set()
        self._lag: int | None = None

    def read(self) -> Frame | None:
        while frame := self._source.read():
            self._take(frame.samples)
            if len(ready := self._release(at_end=False)):
                held_back = (self._count - self._given) / SAMPLE_RATE
                return Frame(ready, None if frame.captured is None else frame.captured - held_back)
        return Frame(self._release(at_end=True)) if self._given < self._count else None

    def close(self) -> None:
        self._source.close()

    def _take(self, samples: Samples) -> None:
        kept = self._count - self._given + KEPT
        self._raw = np.concatenate([self._raw[-kept:], samples])
        self._clean = np.concatenate([self._clean[-kept:], samples])
        self._count += len(samples)
        self._origins.append(self._clock() - self._count / SAMPLE_RATE)

    def _release(self, *, at_end: bool) -> Samples:
        played = self._played()
        self._settled.intersection_update(played)
        limit, tones = self._count, []
        for clip in played:
            if clip in self._settled or clip.began is None:
                continue
            start = self._position(clip.began)
            end = self._count if clip.ended is None else self._position(clip.ended)
            if end + LONGEST_LAG + RINGING < self._given:
                self._settled.add(clip)
            elif clip.kind == "tones":
                tones.append(clip.samples)
            elif self._remove_line(clip, start, end, at_end=at_end):
                self._settled.add(clip)
            else:
                limit = min(limit, end)
        if tones and not at_end:
            limit = min(limit, self._count - echo.FRAME)  # The filter looks one frame ahead.
        return self._give(limit, tones) if limit > self._given else silence(0)

    def _give(self, limit: int, tones: list[Samples]) -> Samples:
        start, self._given = self._given, limit
        if not tones:
            return self._clean[self._span(start, limit)].copy()
        lead = len(self._clean[self._span(start - echo.FRAME, start)])
        bins = np.logical_or.reduce([echo.tone_bins(samples) for samples in tones])
        filtered = echo.without_tones(self._clean[self._span(start - lead, limit + echo.FRAME)], bins)
        return filtered[lead : lead + limit - start]

    def _remove_line(self, clip: Clip, start: int, end: int, *, at_end: bool) -> bool:
        """Whether all of it is gone. If not, what follows `end` has to wait for more audio."""
        self._clean[self._span(start, end)] = 0
        if clip.ended is None or (self._count < end + LONGEST_LAG and not at_end):
            return False
        end += self._measure_lag(clip, end)
        if self._count < end + RINGING and not at_end:
            return False
        self._clean[self._span(start, end)] = 0
        after = self._span(end, end + RINGING)
        before = self._stretch(end - 2 * echo.FRAME, end)
        self._clean[after] = echo.without_ringing(self._clean[after], before)
        return True

    def _measure_lag(self, clip: Clip, end: int) -> int:
        ending = clip.samples[-COMPARED:]
        earliest = end - len(ending) - JITTER
        found = echo.find_echo(ending, self._stretch(earliest, end + LONGEST_LAG))
        if found is not None:
            self._lag = earliest + found - end
        return round(clip.latency * SAMPLE_RATE) + INPUT_LAG if self._lag is None else self._lag

    def _position(self, moment: float) -> int:
        # Audio reaches us late by a varying amount, so the earliest reading is the truest.
        return round((moment - min(self._origins)) * SAMPLE_RATE)

    def _span(self, start: int, end: int) -> slice:
        first = self._count - len(self._raw)
        return slice(max(0, start - first), max(0, end - first))

    def _stretch(self, start: int, end: int) -> Samples:
        """What was heard, with silence for what lies outside the buffer."""
        heard = self._raw[self._span(start, end)]
        before = min(end - start, max(0, self._count - len(self._raw) - start))
        return np.pad(heard, (before, end - start - before - len(heard)))
