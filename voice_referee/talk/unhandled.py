"""The last words, which hearing has found and the game has not come to yet."""

from collections import deque
from threading import Lock

from voice_referee.hearing.words import Heard, Word
from voice_referee.talk.asides import Asides
from voice_referee.talk.wake import find_wake

MOST_WORDS = 300


class Unhandled:
    """They are tentative, or wait behind the judge. A game that is broken off must still keep them."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._committed: deque[Word] = deque(maxlen=MOST_WORDS)
        self._latest: Heard | None = None

    def note(self, heard: Heard) -> None:
        with self._lock:
            self._committed += heard.committed
            self._latest = heard

    def take(self, since: float, asides: Asides) -> Heard | None:
        """The story after `since`. It ends where the referee is addressed, and the rest becomes an aside."""
        with self._lock:
            latest, self._latest = self._latest, None
            if not latest:
                return None
            words = asides.without([*self._committed, *latest.tentative])
            self._committed.clear()
        before = next((word for word in reversed(words) if word.middle <= since), None)
        story = tuple(word for word in words if word.middle > since)
        if (wake := find_wake(story, before, spoken=True)) and wake.likely:
            asides.add(story[wake.start].start, latest.until)
            story = story[: wake.start]
        return Heard(story, until=latest.until)
