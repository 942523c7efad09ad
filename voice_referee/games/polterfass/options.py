"""The options of Polterfass."""

from pydantic import Field

from voice_referee.games.polterfass.rules import model
from voice_referee.host.options import GameOptions


class PolterfassOptions(GameOptions):
    box: bool = Field(False, title="polterfass.option-box")
    real_barrels: bool = Field(False, title="polterfass.option-real-barrels")
    real_cards: bool = Field(False, title="polterfass.option-real-cards")
    stand_chance: float = Field(1 / 3, ge=0.05, le=1, title="polterfass.option-stand-chance")
    target: int = Field(model.TARGET, ge=1, le=1000, title="polterfass.option-target")


OPTIONS = PolterfassOptions
