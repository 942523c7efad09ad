"""The options of Fabula Rasa."""

from typing import Literal

from pydantic import Field

from voice_referee.host.options import GameOptions


class StoryOptions(GameOptions):
    """How a retelling is judged."""

    manual_reveal: bool = Field(
        False,
        title="Manual reveal",
        description="The storyteller asks for every reveal. Too early and too late are mistakes.",
    )
    lenient: bool = Field(
        False, title="Lenient", description="The referee only reveals. Fouls are the players' to call."
    )
    hourglass: float = Field(30, ge=1, le=600, title="Hourglass", description="Seconds of sand.")
    auto_hourglass: float = Field(
        8,
        ge=0,
        le=600,
        title="Automatic hourglass",
        description="Seconds of silence after which the referee turns the hourglass. 0 is never.",
    )


class FabulaOptions(StoryOptions):
    box: bool = Field(
        False, title="Real cards", description="Shuffle, draw and roll for real, and say what came up."
    )
    box_cards: int = Field(55, ge=6, le=5000, title="Cards in the box", description="With real cards.")
    die: Literal[4, 6] = Field(6, title="Die", description="Its number of sides.")
    target: int | None = Field(
        None, ge=1, le=100, title="Cards to win", description="By the rulebook, unless set: 5 to 7."
    )


OPTIONS = FabulaOptions
