"""The options of Practice."""

from pydantic import Field

from voice_referee.games.fabula_rasa.options import StoryOptions


class PracticeOptions(StoryOptions):
    auto_hourglass: float = Field(0, ge=0, le=600, title="practice.option-auto-hourglass")


OPTIONS = PracticeOptions
