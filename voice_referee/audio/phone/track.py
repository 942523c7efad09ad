"""One stream of a phone's audio, placed on the laptop microphone's count of samples."""

from collections import deque
from collections.abc import Callable

import numpy as np
import soxr

from voice_referee.audio.frames import SAMPLE_RATE, Samples, silence
from voice_referee.audio.lag import COMPARED, LONGEST_LAG, find_lag
from voice_referee.audio.phone.feed import Packet

# All in samples.
KEPT = 10 * SAMPLE_RATE
MOST_EARLIER = round(0.6 * SAMPLE_RATE)
"""A sound may reach the laptop's count so long before the fastest packet brings it."""
SEARCH_EVERY = SAMPLE_RATE // 2
SAME_PLACE = SAMPLE_RATE // 50

ARRIVALS = 100


def stretch_of(samples: Samples, count: int, start: int, end: int, missing: float) -> Samples:
    """The `samples` end at the position `count`."""
    found = np.full(end - start, missing, np.float32)
    first = count - len(samples)
    part = samples[max(0, start - first) : max(0, end - first)]
    found[max(0, first - start) :][: len(part)] = part
    return found


class PhoneTrack:
    """Neither device tells how long a sound takes through it, so the two are aligned by what both heard."""

    def __init__(self, packet: Packet) -> None:
        self.stream, self._rate = packet.stream, packet.rate
        self._resampler = soxr.ResampleStream(self._rate, SAMPLE_RATE, 1)
        self._next = packet.first
        self._samples = silence(0)
        self._count = self._searched = self._own_count(packet.first)
        # Each of these is the laptop's count minus the phone's.
        self._arrivals: deque[int] = deque(maxlen=ARRIVALS)
        self._found: int | None = None
        self._confirmed: int | None = None
        self._offset: int | None = None

    @property
    def end(self) -> int:
        return self._count + (self._offset or 0)

    def add(self, packet: Packet, arrival: int) -> None:
        if packet.first < self._next:
            return
        gap = silence(0)
        if packet.first > self._next:
            self._resampler.clear()
            begins = self._own_count(packet.first)
            gap, self._count = np.full(np.clip(begins - self._count, 0, KEPT), np.nan, np.float32), begins
        self._next = packet.first + len(packet.samples)
        resampled = self._resampler.resample_chunk(packet.samples)
        self._samples = np.concatenate([self._samples, gap, resampled])[-KEPT:]
        self._count += len(resampled)
        self._arrivals.append(arrival - self._own_count(self._next))
        if self._offset is None:
            self._offset = self._arrivals[0]

    def between(self, start: int, end: int) -> Samples:
        """What has not arrived is not a number."""
        return stretch_of(self._samples, self.end, start, end, np.nan)

    def search(self, laptop: Callable[[int, int], Samples]) -> None:
        """Now and then, look for the latest second in what the laptop heard. Two finds must agree."""
        if self._count - self._searched < SEARCH_EVERY or len(self._samples) < COMPARED:
            return
        self._searched = self._count
        latest = min(self._arrivals) - MOST_EARLIER + LONGEST_LAG
        lag = find_lag(laptop, np.nan_to_num(self._samples[-COMPARED:]), self._count + latest)
        if lag is not None:
            before, self._found = self._found, latest - lag
            if before is not None and abs(before - self._found) <= SAME_PLACE:
                self._confirmed = self._found

    def settle(self) -> None:
        """Move to the best known place. That cuts or repeats a little, so it is done in a pause."""
        fastest, confirmed = min(self._arrivals), self._confirmed
        holds = confirmed is not None and 0 <= confirmed - fastest + MOST_EARLIER <= LONGEST_LAG
        best = confirmed if confirmed is not None and holds else fastest
        if self._offset is None or abs(best - self._offset) > SAME_PLACE:
            self._offset = best

    def _own_count(self, phone_samples: int) -> int:
        return phone_samples * SAMPLE_RATE // self._rate
