"""Which state a command was made on, and whether the game has moved on since."""

from collections import deque

REMEMBERED = 200


class Revisions:
    def __init__(self) -> None:
        self.current = 0
        self.tapped = 0
        """The latest that a key or a tap brought about by making a move or settling a question."""
        self._shown: object = None
        self._since: deque[tuple[float, int]] = deque(maxlen=REMEMBERED)

    def show(self, shown: object) -> None:
        if shown != self._shown:
            self._shown, self.current = shown, self.current + 1

    def note_time(self, now: float) -> None:
        if not self._since or self._since[-1][1] != self.current:
            self._since.append((now, self.current))

    def at(self, time: float) -> int:
        """The one that the table saw at that time on the host's clock."""
        return next((revision for since, revision in reversed(self._since) if since <= time), 0)
