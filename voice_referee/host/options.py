"""How a game is set up. The command line, the set-up page and the journal all use these models."""

import secrets

from pydantic import Field, field_validator

from voice_referee.games.base import Frozen


class GameOptions(Frozen):
    """What every game has. A script's `Options` adds the game's own fields, each with a title."""

    game: str
    players: tuple[str, ...]
    first: str | None = Field(None, title="First player", description="Drawn by lot unless named.")
    seed: int = Field(
        default_factory=lambda: secrets.randbelow(10**9),
        title="Seed",
        description="The same seed repeats a game.",
    )
    deck: str | None = Field(None, title="Deck", description="A built-in deck or a deck file.")
    intro: bool = Field(False, title="Introduction", description="Begin with the rules in 30 seconds.")
    screen: bool = Field(
        True, title="Screen", description="Without a screen, the referee says all that players need to see."
    )
    record: bool = Field(
        False, title="Record", description="Keep the audio of each telling beside the saved game."
    )

    @field_validator("players")
    @classmethod
    def _tidy_names(cls, players: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(" ".join(name.split()) for name in players)
