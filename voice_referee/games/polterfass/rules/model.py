"""The state, moves and events of Polterfass."""

from typing import Annotated, Literal

from pydantic import Field

from voice_referee.games.polterfass.rules.barrels import FULL_CUP, Barrels, Face, Special
from voice_referee.games.polterfass.rules.bill import Bill
from voice_referee.rules.base import Event, Move, State
from voice_referee.rules.seats import Join, Leave, Skip

SEATS = range(3, 7)
TARGET = 75

Phase = Literal["ready", "rolling", "ordering", "serving", "specials", "calling", "over"]
"""`ready` is between rounds; `rolling` awaits the fall of the barrels; `calling` awaits real cards."""


class Tavern(State):
    innkeeper: str
    totals: dict[str, int]
    target: int = TARGET
    real_cards: bool = False
    """Orders lie on the real table, and the referee learns them at the bill."""
    phase: Phase = "ready"
    barrels: Barrels = FULL_CUP
    """Between rounds they stay as the last round left them."""
    rolls: int = 0
    """How often barrels have fallen in this game."""
    guests: tuple[str, ...] = ()
    """Those who take part in this round. Empty until its first roll stands."""
    orders: dict[str, int] = Field(default_factory=dict)
    bust: bool = False
    notepad: tuple[Bill, ...] = ()

    @property
    def yet_to_order(self) -> tuple[str, ...]:
        return tuple(guest for guest in self.guests if guest not in self.orders)


class Shake(Move):
    """The innkeeper puts the lying barrels into the cup, with these standing specials."""

    move: Literal["shake"] = "shake"
    specials: tuple[Special, ...] = ()


class Land(Move):
    """These barrels from the cup came to stand."""

    move: Literal["land"] = "land"
    faces: tuple[Face, ...]


class Order(Move):
    move: Literal["order"] = "order"
    orders: dict[str, int]


class CloseTap(Move):
    move: Literal["close_tap"] = "close_tap"


class UseSpecials(Move):
    move: Literal["use_specials"] = "use_specials"
    uses: tuple[tuple[Special, int], ...]


PolterfassMove = Annotated[
    Shake | Land | Order | CloseTap | UseSpecials | Skip | Join | Leave, Field(discriminator="move")
]


class BarrelsRolled(Event):
    event: str = "barrels"
    player: str
    faces: tuple[Face, ...]
    """Those of this roll."""
    standing: tuple[Face, ...]
    mugs: int
    """Before any specials."""
    result: Literal["first", "again", "more", "bust"]
    """`again` is a first roll without a number."""


class Ordered(Event):
    """The amount stays secret until the bill."""

    event: str = "ordered"
    player: str


class SpecialUsed(Event):
    event: str = "special"
    special: Special
    number: int


class Served(Event):
    event: str = "served"
    player: str
    mugs: int


class Billed(Event):
    event: str = "bill"
    bill: Bill


class OrderAwaited(Event):
    """The game now waits for players to act in this phase."""

    event: str = "phase"
    phase: Phase
    innkeeper: str
