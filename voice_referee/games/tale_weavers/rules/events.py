"""What happens in Tale Weavers, as far as the whole table may know."""

from voice_referee.games.tale_weavers.rules.model import Kind, Phase
from voice_referee.rules.base import Event


class Reshuffled(Event):
    event: str = "reshuffled"
    kind: Kind


class Offered(Event):
    event: str = "offered"
    player: str
    characters: tuple[str, ...]
    settings: tuple[str, ...]


class Kept(Event):
    event: str = "kept"
    kind: Kind
    card: str


class Chose(Event):
    """Which card stays secret until the player's turn."""

    event: str = "chose"
    player: str


class TooLate(Event):
    event: str = "late"
    players: tuple[str, ...]


class Played(Event):
    event: str = "plot"
    player: str
    card: str
    late: bool


class Finished(Event):
    event: str = "told"
    player: str
    left_out: tuple[str, ...]
    borrows_from: str | None


class Favoured(Event):
    event: str = "point"
    player: str
    card: str
    points: int


class Awaited(Event):
    """The game now waits for players to act in this phase."""

    event: str = "phase"
    phase: Phase
    storymaster: str
