"""What the rules of every game share: immutable data, `apply(state, move) -> (state, events)`, one error."""

from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict

from voice_referee.errors import RefereeError


class IllegalMove(RefereeError):
    """The move changes nothing. Its message is a short reason that may be spoken to the table."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class State(Frozen):
    players: tuple[str, ...]
    """Names, clockwise. A name is also the id of a seat."""
    winners: tuple[str, ...] = ()
    """Empty until the game is over."""

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Move(Frozen):
    """A move carries the outcome of any chance in it, so replaying it needs no random generator."""

    minor: ClassVar[bool] = False
    """It only notes how a turn is going, such as an open question. No player undoes it on its own."""
    move: str


class Event(Frozen):
    """Something the whole table may know. It never holds a face-down card or a secret."""

    event: str


class Revealed(Event):
    """A card was heard in a story."""

    event: str = "reveal"
    player: str
    card: str
    term: str = ""
    figurative: bool = False


class Winner(Event):
    event: str = "winner"
    player: str
    """The first of `players`."""
    players: tuple[str, ...]
    """More than one when a tie is shared."""
    scores: dict[str, int]

    @classmethod
    def of(cls, players: tuple[str, ...], scores: dict[str, int]) -> "Winner":
        return cls(player=players[0], players=players, scores=scores)


def require(condition: object, key: str, /, **values: object) -> None:
    if not condition:
        raise IllegalMove(key, **values)
