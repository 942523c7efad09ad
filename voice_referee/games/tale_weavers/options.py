"""The options of Tale Weavers."""

from pydantic import Field

from voice_referee.games.tale_weavers.rules import model
from voice_referee.host.options import GameOptions


class TaleOptions(GameOptions):
    quick_timer: bool = Field(False, title="tale-weavers.option-quick-timer")
    target: int = Field(model.TARGET, ge=1, le=20, title="tale-weavers.option-target")


OPTIONS = TaleOptions
