"""The options of Tale Weavers."""

from pydantic import Field

from voice_referee.games.tale_weavers.rules import model
from voice_referee.host.options import GameOptions


class TaleOptions(GameOptions):
    quick_timer: bool = Field(False, title="Quick timer", description="End the timer once all have chosen.")
    target: int = Field(
        model.TARGET, ge=1, le=20, title="Points to win", description="The game ends at this score."
    )


OPTIONS = TaleOptions
