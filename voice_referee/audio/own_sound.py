"""Keeping the referee's own sound out of what it hears, while the players are still heard.

WebRTC's canceller (AEC3) does the work. One leaked card name would be a false foul, so what it leaves of a
line is muted unless it can be a player: it must be loud enough, and the line must not be found in it. Audio
far from any sound of the referee's passes untouched and at once.
"""

import time
from collections.abc import Callable, Sequence

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples, silence
from voice_referee.audio.lag import find_lag
from voice_referee.audio.played import Played
from voice_referee.audio.source import Source
from voice_referee.audio.speaker import Clip
from voice_referee.audio.tone_filter import FRAME, tone_bins, without_tones

# All in samples.
BLOCK = SAMPLE_RATE // 100
"""The canceller pads anything but whole blocks with silence."""
CANCELLER_DELAY = 128
LAGS_CANCELLED = range(round(0.4 * SAMPLE_RATE))
"""It finds these by itself, and fails beyond half a second."""
LAG_LEFT = round(0.15 * SAMPLE_RATE)
LONGEST_LAG = round(0.9 * SAMPLE_RATE)
"""From playing a sample to reading it."""
RINGING = round(0.6 * SAMPLE_RATE)
STEP = SAMPLE_RATE // 20
"""Muted or passed as one."""
LOOK_BACK, LOOK_AHEAD = 6 * STEP, 4 * STEP
COMPARED = SAMPLE_RATE
SAME_LAG = SAMPLE_RATE // 50
KEPT = 2 * SAMPLE_RATE

LEARNING = (0, 7 * SAMPLE_RATE)
"""The canceller has learnt the room after this much speech."""
MOST_LEFT_DB = (-8.0, -26.0)
"""How much of the microphone's level it may leave of a line, before and after that."""


class WithoutOwnSound:
    """Wraps a live source and keeps its sample count. `played()` lists the clips that have begun."""

    def __init__(
        self,
        source: Source,
        played: Callable[[], Sequence[Clip]],
        clock: Callable[[], float] = time.monotonic,
        on_close: Callable[[], None] = lambda: None,
    ) -> None:
        self._source = source
        self._played = Played(played, clock)
        self._on_close = on_close
        self._canceller = EchoCanceller(SAMPLE_RATE)
        # Positions count samples from the start of the source. Both buffers end at `_count`.
        self._raw = silence(0)
        self._clean = silence(0)
        self._count = self._cancelled = self._given = 0
        self._delay = 0
        """The part of the lag that the canceller is spared."""
        self._lag = -SAMPLE_RATE
        self._learnt = 0

    def read(self) -> Frame | None:
        while frame := self._source.read():
            self._take(frame.samples)
            if len(ready := self._release(at_end=False)):
                held_back = (self._count - self._given) / SAMPLE_RATE
                return Frame(ready, None if frame.captured is None else frame.captured - held_back)
        return Frame(self._release(at_end=True)) if self._given < self._count else None

    def close(self) -> None:
        self._source.close()
        self._on_close()

    def _take(self, samples: Samples) -> None:
        kept = self._count - self._given + KEPT
        self._raw = np.concatenate([self._raw[-kept:], samples])
        self._clean = np.concatenate([self._clean[-kept:], np.zeros_like(samples)])
        self._count += len(samples)
        self._played.follow(self._count)
        start, end = self._cancelled, self._count - self._count % BLOCK
        if start < end:
            played = self._played.speech(start - self._delay, end - self._delay)
            self._learnt += int(np.count_nonzero(played))
            clean = self._canceller.process(self._raw[self._span(start, end)], played)
            place = self._clean[self._span(start - CANCELLER_DELAY, end - CANCELLER_DELAY)]
            place[:], self._cancelled = clean[len(clean) - len(place) :], end

    def _release(self, *, at_end: bool) -> Samples:
        parts = [silence(0)]
        while (start := self._given) < self._count:
            end = min(self._count, start + STEP - start % STEP)
            reach = (start - LONGEST_LAG - RINGING, end)
            lines, tones = self._played.clips("speech", *reach), self._played.clips("tones", *reach)
            ahead = LOOK_AHEAD + BLOCK + CANCELLER_DELAY if lines else FRAME if tones else 0
            if end + ahead > self._count and not at_end:
                break
            if lines and self._is_only_the_line(start - LOOK_BACK, end + LOOK_AHEAD):
                parts.append(np.zeros(end - start, np.float32))
            else:
                parts.append(self._filtered(self._clean if lines else self._raw, start, end, tones))
            self._given = end
        return np.concatenate(parts)

    def _filtered(self, buffer: Samples, start: int, end: int, tones: Sequence[Clip]) -> Samples:
        if not tones:
            return buffer[self._span(start, end)]
        bins = np.logical_or.reduce([tone_bins(clip.samples) for clip in tones])
        lead = len(buffer[self._span(start - FRAME, start)])
        return without_tones(buffer[self._span(start - lead, end + FRAME)], bins)[lead : lead + end - start]

    def _is_only_the_line(self, start: int, end: int) -> bool:
        end = min(end, self._count)
        heard = _loudest(self._raw[self._span(start - LOOK_BACK, end)])
        most_left = heard * 10 ** (np.interp(self._learnt, LEARNING, MOST_LEFT_DB) / 10)
        if _loudest(self._clean[self._span(start, end)]) < most_left:
            return True
        left = self._clean[self._span(end - COMPARED, end)]
        lag = find_lag(self._played.speech(end - len(left) - LONGEST_LAG, end), left)
        if lag is not None:
            self._follow_lag(lag)
        return lag is not None

    def _follow_lag(self, lag: int) -> None:
        if abs(lag - self._lag) < SAME_LAG and lag - self._delay not in LAGS_CANCELLED:
            self._delay, self._learnt = max(0, lag - LAG_LEFT), 0
        self._lag = lag

    def _span(self, start: int, end: int) -> slice:
        first = self._count - len(self._raw)
        return slice(max(0, start - first), max(0, end - first))


def _loudest(samples: Samples) -> float:
    """The energy of the loudest step."""
    return float(np.add.reduceat(np.square(samples), np.arange(0, len(samples), STEP)).max())
