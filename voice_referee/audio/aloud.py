"""A recording that the table hears while the referee hears it."""

import time
from collections import deque
from collections.abc import Callable

from voice_referee.audio.frames import Frame, Samples, seconds
from voice_referee.audio.source import Source
from voice_referee.audio.speaker import Clip, Speaker

AHEAD = 15
"""Stretches handed to the speaker in advance, so that it plays on while the reader thinks."""
WAKE_SECONDS = 0.2


class Aloud:
    """Gives each stretch unchanged once it has been played, or by the clock where there is no speaker.

    `wait_for_quiet()` blocks while the referee has something to say.
    """

    def __init__(self, source: Source, speaker: Speaker, wait_for_quiet: Callable[[], object]) -> None:
        self._source = source
        self._speaker = speaker
        self._wait_for_quiet = wait_for_quiet
        self._ahead: deque[tuple[Samples, Clip]] = deque()
        self._due = 0.0
        self._closed = False

    def read(self) -> Frame | None:
        self._wait_for_quiet()
        while len(self._ahead) < AHEAD and (frame := self._source.read()):
            self._ahead.append((frame.samples, self._speaker.play(frame.samples, "recording")))
        if self._closed or not self._ahead:
            return None
        samples, clip = self._ahead.popleft()
        while not clip.done.wait(WAKE_SECONDS):
            pass
        if clip.began is None:
            self._due = max(self._due + seconds(samples), time.monotonic() - AHEAD * seconds(samples))
            time.sleep(max(0.0, self._due - time.monotonic()))
        return Frame(samples)

    def close(self) -> None:
        self._closed = True
        self._source.close()
        self._speaker.stop("recording")
