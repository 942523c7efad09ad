"""The options of Polterfass."""

from pydantic import Field

from voice_referee.games.polterfass.rules import model
from voice_referee.host.options import GameOptions


class PolterfassOptions(GameOptions):
    box: bool = Field(False, title="Real box", description="Play with the printed game's own pieces.")
    real_barrels: bool = Field(
        False, title="Real barrels", description="The innkeeper calls out what stands."
    )
    real_cards: bool = Field(
        False, title="Real cards", description="Guests call out their cards at the bill."
    )
    stand_chance: float = Field(
        1 / 3, ge=0.05, le=1, title="Chance to stand", description="How often a virtual barrel lands upright."
    )
    target: int = Field(
        model.TARGET, ge=1, le=1000, title="Mugs to win", description="The game ends at this score."
    )


OPTIONS = PolterfassOptions
