"""The options of Practice."""

from pydantic import Field

from voice_referee.games.fabula_rasa.options import StoryOptions


class PracticeOptions(StoryOptions):
    auto_hourglass: float = Field(
        0, ge=0, le=600, title="Automatic hourglass", description="Seconds of silence. 0 is never."
    )


OPTIONS = PracticeOptions
