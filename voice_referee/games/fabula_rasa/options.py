"""The options of Fabula Rasa."""

from typing import Literal

from pydantic import Field

from voice_referee.host.options import GameOptions


class StoryOptions(GameOptions):
    """How a retelling is judged."""

    manual_reveal: bool = Field(False, title="fabula-rasa.option-manual-reveal")
    lenient: bool = Field(False, title="fabula-rasa.option-lenient")
    hourglass: float = Field(30, ge=1, le=600, title="fabula-rasa.option-hourglass")
    auto_hourglass: float = Field(8, ge=0, le=600, title="fabula-rasa.option-auto-hourglass")


class FabulaOptions(StoryOptions):
    box: bool = Field(False, title="fabula-rasa.option-box")
    box_cards: int = Field(55, ge=6, le=5000, title="fabula-rasa.option-box-cards")
    die: Literal[4, 6] = Field(6, title="fabula-rasa.option-die")
    target: int | None = Field(None, ge=1, le=100, title="fabula-rasa.option-target")


OPTIONS = FabulaOptions
