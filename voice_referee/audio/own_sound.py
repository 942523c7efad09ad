"""Keeping the referee's own sound out of what it hears, while the players are still heard.

One leaked card name would be a false foul, so a line is muted unless WebRTC's canceller leaves a sound that
can only be someone else's. Audio far from any sound of the referee's passes untouched and at once.
"""

import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from voice_referee.audio.canceller import SUPPRESSOR_DELAY, Canceller
from voice_referee.audio.echo_path import STEP
from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples
from voice_referee.audio.lag import COMPARED, LONGEST_LAG, find_lag
from voice_referee.audio.played import PlayedSound
from voice_referee.audio.source import Source
from voice_referee.audio.speaker import Clip
from voice_referee.audio.tone_filter import FRAME, filtered

# All in samples.
RINGING = round(0.6 * SAMPLE_RATE)
AUDIBLE_RINGING = round(0.3 * SAMPLE_RATE)
"""After so long, no word can be made out in the ringing."""
LOOK_BACK, LOOK_AHEAD = 6 * STEP, 4 * STEP
"""A player's word is let through from so long after and before its loudest part."""
KEPT = 2 * SAMPLE_RATE

MOST_LEFT, MOST_LEFT_AT_FIRST = 10 ** (-24 / 10), 10 ** (-12 / 10)
"""The share of the microphone's power that may be left of a line, after and before the room is learnt."""
LEVEL_KEPT = 0.99
"""From step to step, so that the level of a line outlasts its pauses."""
REMEMBERED_STEPS = 1200

RAW, SUBTRACTED, SUPPRESSED = range(3)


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
        self._played = PlayedSound(played, clock)
        self._on_close = on_close
        self._canceller = Canceller(self._played.speech)
        # Positions count samples from the start of the source. The rows end at `_count`.
        self._rows = np.zeros((3, 0), np.float32)
        self._count = self._cancelled = self._given = 0
        self._line_level = 0.0
        self._others: deque[int] = deque(maxlen=REMEMBERED_STEPS)
        """The steps of a line in which someone else was far louder than anything left of it."""

    def read(self) -> Frame | None:
        while frame := self._source.read():
            if len(ready := self._take(frame.samples)):
                held_back = (self._count - self._given) / SAMPLE_RATE
                return Frame(ready, None if frame.captured is None else frame.captured - held_back)
        rest = self._release(at_end=True)
        return Frame(np.concatenate(rest)) if rest else None

    def close(self) -> None:
        self._source.close()
        self._on_close()

    def is_someone_else(self, start: float, end: float) -> bool:
        """Whether a word between these seconds is too loud to be what is left of a line. For any thread."""
        steps = range(round(start * SAMPLE_RATE / STEP), round(end * SAMPLE_RATE / STEP))
        return 2 * sum(step in steps for step in self._others.copy()) >= max(1, len(steps))

    def is_speaking(self, start: int, end: int) -> bool:
        """Whether a line may be sounding in the room between these samples."""
        return bool(self._played.clips("speech", start - self._canceller.most_lag - AUDIBLE_RINGING, end))

    def tones(self, start: int, end: int) -> list[Samples]:
        """Those that may be sounding."""
        return [clip.samples for clip in self._played.clips("tones", start - LONGEST_LAG - RINGING, end)]

    def _take(self, samples: Samples) -> Samples:
        kept = self._count - self._given + KEPT
        self._rows = np.hstack([self._rows[:, -kept:], np.pad(samples[None], ((0, 2), (0, 0)))])
        self._count += len(samples)
        self._played.follow(self._count)
        parts = [samples[:0]]
        while (end := self._cancelled + STEP) <= self._count:
            subtracted, suppressed = self._canceller.cancel(self._stretch(RAW, end - STEP, end), end)
            self._stretch(SUBTRACTED, end - STEP, end)[:] = subtracted
            place = self._stretch(SUPPRESSED, end - STEP - SUPPRESSOR_DELAY, end - SUPPRESSOR_DELAY)
            place[:], self._cancelled = suppressed[STEP - len(place) :], end
            parts += self._release(at_end=False)  # Now, so that a long stride changes nothing.
        return np.concatenate([*parts, *self._release(at_end=False)])

    def _release(self, *, at_end: bool) -> list[Samples]:
        parts = []
        while (start := self._given) < self._count:
            end = min(self._count, start + STEP - start % STEP)
            lines = self._played.clips("speech", start - LONGEST_LAG - RINGING, end)
            tones = self.tones(start, end)
            must_wait = end + LOOK_AHEAD > self._cancelled if lines else tones and end + FRAME > self._count
            if must_wait and not at_end:
                break
            row = self._row_for(start, end) if lines else RAW
            if row is None:
                parts.append(np.zeros(end - start, np.float32))
            else:
                parts.append(filtered(partial(self._stretch, row), start, end, tones))
            self._given = end
        return parts

    def _row_for(self, start: int, end: int) -> int | None:
        """The least harmed audio in which the line cannot be found, or None if nobody else is heard."""
        has_learnt = self._canceller.has_learnt
        first, last = start - LOOK_BACK, min(end + LOOK_AHEAD, self._count)
        heard = _loudest(self._stretch(RAW, first - LOOK_BACK, last))
        self._line_level = max(heard, LEVEL_KEPT * self._line_level)
        most_left = heard * (MOST_LEFT if has_learnt else MOST_LEFT_AT_FIRST)
        if _loudest(self._stretch(SUPPRESSED, first, last)) < most_left:
            return None
        if self._holds_line(SUBTRACTED, last):
            return None if self._holds_line(SUPPRESSED, last) else SUPPRESSED
        if has_learnt and _loudest(self._stretch(SUPPRESSED, start, end)) > MOST_LEFT * self._line_level:
            self._others.append(start // STEP)
        return SUBTRACTED

    def _holds_line(self, row: int, end: int) -> bool:
        return find_lag(self._played.speech, self._stretch(row, end - COMPARED, end), end) is not None

    def _stretch(self, row: int, start: int, end: int) -> Samples:
        first = self._count - self._rows.shape[1]
        return self._rows[row, max(0, start - first) : max(0, end - first)]


def _loudest(samples: Samples) -> float:
    """The energy of the loudest step."""
    return float(np.add.reduceat(np.square(samples), np.arange(0, len(samples), STEP)).max())
