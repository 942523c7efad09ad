"""A phone that sends as its page does, over a network that may be bad, beside a laptop that listens."""

import math
import time
from collections import deque
from collections.abc import Iterator

import numpy as np
import soxr

from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples, from_pcm, to_pcm
from voice_referee.audio.phone.feed import Packet, PhoneFeed

NETWORKS = ("good", "jitter", "drop-outs", "lost")
RATE = 48_000
BLOCK = SAMPLE_RATE // 50
# In seconds.
PACKET, MOST_QUEUED = 0.04, 0.5
"""As in `microphone.js`."""
SLOWER_THAN_LAPTOP = (0.0, 0.1)
"""From a sound to its samples."""
ONE_WAY, JITTER = (0.003, 0.015), 0.2
DROP_OUT, DROP_OUT_EVERY = 2.0, 8.0


def packets(heard: Samples, network: str, chance: np.random.Generator, lost_at: float) -> Iterator[Packet]:
    """One request at a time, each with all that is waiting. The bad networks all have jitter."""
    samples = from_pcm(to_pcm(soxr.resample(heard, SAMPLE_RATE, RATE)))
    size, latency = round(PACKET * RATE), chance.uniform(*SLOWER_THAN_LAPTOP)
    clock, phase = int(chance.integers(60 * RATE)), chance.uniform(1, DROP_OUT_EVERY - DROP_OUT)
    sent, free = 0, 0.0
    while sent + size <= len(samples):
        now = max(free, (sent + size) / RATE + latency)
        end = min(len(samples), max(sent + size, int((now - latency) * RATE) // size * size))
        first = max(sent, end - round(MOST_QUEUED * RATE))
        arrived = now + chance.uniform(*ONE_WAY) + (network != "good") * chance.uniform(0, JITTER)
        if network == "lost" and arrived > lost_at:
            return
        if network == "drop-outs" and (into := (arrived - phase) % DROP_OUT_EVERY) < DROP_OUT:
            arrived += DROP_OUT - into
        else:
            yield Packet("phone", RATE, clock + first, samples[first:end], arrived)
        sent, free = end, arrived + chance.uniform(*ONE_WAY)


class Laptop:
    """A microphone's frames, with the packets handed to the feed as they fall due."""

    def __init__(self, heard: Samples, arriving: Iterator[Packet], feed: PhoneFeed, *, paced: bool) -> None:
        self.began = time.monotonic()
        self._heard, self._arriving, self._feed, self._paced = heard, deque(arriving), feed, paced
        self._position = 0

    def read(self) -> Frame | None:
        start, end = self._position, self._position + BLOCK
        if start >= len(self._heard):
            return None
        if self._paced:
            if not start:
                self.began = time.monotonic()
            time.sleep(max(0.0, self.began + end / SAMPLE_RATE - time.monotonic()))
            end = max(end, math.floor((time.monotonic() - self.began) * SAMPLE_RATE / BLOCK) * BLOCK)
        while self._arriving and self._arriving[0].arrived <= end / SAMPLE_RATE:
            self._feed.put(self._arriving.popleft())
        self._position = end
        return Frame(self._heard[start:end], end / SAMPLE_RATE)

    def close(self) -> None:
        self._position = len(self._heard)
