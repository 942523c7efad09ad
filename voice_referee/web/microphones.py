"""Which phones offer their microphone, and which of them is listened to."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from voice_referee.audio.phone.feed import PhoneFeed
from voice_referee.web.connection import Connection, Json


@dataclass(frozen=True)
class Offer:
    phone: Connection
    passed_round: bool


class Microphones:
    def __init__(self, *, usable: bool) -> None:
        self.usable = usable
        """Not while a recording is heard."""
        self.feed = PhoneFeed()
        self.offers: dict[str, Offer] = {}
        """By the seat of the phone."""
        self._owner: str | None = None
        self._storyteller: str | None = None
        self._lost: set[str] = set()

    @property
    def listening(self) -> Connection | None:
        return self.offers[self._owner].phone if self._owner in self.offers else None

    def follow(
        self,
        storyteller: str | None,
        phones: Collection[Connection],
        seat_of: Callable[[str | None], str | None],
    ) -> None:
        """The storyteller's own phone comes before one that is passed round, unless it has dropped out."""
        self.offers = {
            seat: offer
            for seat, offer in self.offers.items()
            if offer.phone in phones and seat_of(offer.phone.ticket) == seat
        }
        if storyteller != self._storyteller:
            self._lost.clear()  # Each turn, every phone is tried again.
        fitting = [seat for seat, offer in self.offers.items() if seat == storyteller or offer.passed_round]
        best = min(fitting, key=lambda seat: (seat in self._lost, seat != storyteller), default=None)
        self._storyteller = storyteller
        self._owner = self.feed.wanted = best if storyteller and self.usable else None

    def offer(self, seat: str, offer: Offer | None) -> None:
        self.offers.pop(seat, None)
        self.offers |= {seat: offer} if offer else {}

    def note(self, seat: str, *, present: bool) -> bool:
        """Whether it is news that this phone's audio comes, or does not."""
        was_present = seat not in self._lost
        (self._lost.discard if present else self._lost.add)(seat)
        return present != was_present

    def for_phone(self, phone: Connection) -> Json | None:
        return {"listens_to": self._storyteller if phone is self.listening else None} if self.usable else None

    def for_table(self) -> Json | None:
        return {"owner": self._owner, "lost": self._owner in self._lost} if self._owner else None
