"""The table in a dining room, where each storyteller holds a phone. The network takes no time."""

from pathlib import Path

import numpy as np

from benchmarks.dining_rooms import SEATS, DiningRoom, at_a_phone
from benchmarks.games.across import FarTable
from benchmarks.games.kits import Kit
from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples
from voice_referee.audio.phone.feed import Packet, PhoneFeed
from voice_referee.audio.phone.with_phone import WithPhone
from voice_referee.hearing.listening import listen
from voice_referee.hearing.words import Heard

SHORTEST_FRAME = SAMPLE_RATE // 20
"""Of so much, `WithPhone` gives some without asking for more."""
PHONE_GAIN = 0.2


class PhoneTable(FarTable):
    def __init__(self, kit: Kit, shared: Path, *, seed: int, blind: bool) -> None:
        super().__init__(kit, shared, seed=seed, blind=blind)
        self._feed, self._count = PhoneFeed(), 0
        self._hearing = listen(WithPhone(self, self._feed), self.host.engine)

    def read(self) -> Frame:
        return self._frame

    def _place_microphones(self, room: int, *, blind: bool) -> list[DiningRoom]:
        phones = [at_a_phone(room, seat, heldout=blind) for seat in range(SEATS)]
        return [*super()._place_microphones(room, blind=blind), *phones]

    def _in_crowd(self, sound: Samples) -> None:
        super()._in_crowd(np.pad(np.atleast_2d(sound), ((0, 0), (0, -sound.shape[-1] % SHORTEST_FRAME))))

    def _recognise(self, frame: Samples) -> Heard:
        teller = self._feed.wanted = self.host.snapshot().storyteller
        if teller:
            near = frame[1 + self._seats[teller]] * PHONE_GAIN
            self._feed.put(Packet(teller, SAMPLE_RATE, self._count, near, arrived=0))
        self._frame, self._count = Frame(frame[0]), self._count + frame.shape[-1]
        return next(self._hearing)
