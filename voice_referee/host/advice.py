"""What would help the referee hear. It says each thing once, and only when it is sure of the need."""

from voice_referee.hearing.clarity import POOR
from voice_referee.hearing.words import Heard, Hindrance
from voice_referee.language.messages import worded

VERY_POOR = 0.6
LEAST_WORDS = 15
"""After a shorter story the clarity is still that of what came before."""
PHONE_HELPS = ("distance", "noise", "faintness")


class HearingAdvice:
    def __init__(self) -> None:
        self.suggests_phone = False
        self._latest = Heard()
        self._story_words = 0
        self._was_poor: dict[str | None, bool] = {}
        """How the last story of each player was heard, and under None the last of anyone."""
        self._given: set[Hindrance] = set()

    def hear(self, heard: Heard, *, is_story: bool) -> None:
        self._latest = heard
        self._story_words += len(heard.committed) if is_story else 0

    def after_story(self, player: str) -> str | None:
        words, self._story_words = self._story_words, 0
        return self._advice(player) if words >= LEAST_WORDS else None

    def after_pardon(self) -> str | None:
        """A command was not understood. In a game without stories, that is the only sign."""
        return self._advice(None)

    def _advice(self, player: str | None) -> str | None:
        clarity, hindrance = self._latest.clarity, self._latest.hindrance
        # Any table has one poor story now and then, and a command has too few words to go by.
        is_again = self._was_poor.get(player) or self._was_poor.get(None)
        is_sure = is_again or (player is not None and clarity < VERY_POOR)
        self._was_poor[player] = self._was_poor[None] = clarity < POOR
        if clarity >= POOR or not is_sure or not hindrance or hindrance in self._given:
            return None
        self._given.add(hindrance)
        key = (
            "hearing.advice-closer-to"
            if player and hindrance == "distance"
            else f"hearing.advice-{hindrance}"
        )
        advice = worded(key, player=player)
        if self.suggests_phone and player and hindrance in PHONE_HELPS:
            advice = worded("hearing.or-a-phone", advice=advice)
        return worded("hearing.hard-to-hear", advice=advice)
