"""Where a phone's audio waits between the server's thread and the hearing's."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from voice_referee.audio.frames import Samples

MOST_PACKETS = 250
"""Ten seconds. Only a reader that has stopped reading gets this far behind."""


@dataclass(frozen=True)
class Packet:
    stream: Hashable
    """Packets of one stream share a clock and a rate."""
    rate: int
    first: int
    """When the first sample was captured, in samples on the phone's own clock."""
    samples: Samples
    arrived: float
    """By `time.monotonic`."""


class PhoneFeed:
    """`on_change(phone, present)` is told by the hearing's thread whether the audio comes in time."""

    def __init__(self) -> None:
        self.wanted: str | None = None
        """The phone that should be sending now."""
        self.on_change: Callable[[str, bool], None] = lambda phone, present: None
        self._packets: deque[Packet] = deque(maxlen=MOST_PACKETS)

    def put(self, packet: Packet) -> None:
        self._packets.append(packet)

    def take(self) -> Iterator[Packet]:
        while self._packets:
            yield self._packets.popleft()
