"""The judges, as listeners for a stretch. They are imported late, since they load spaCy."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from voice_referee.cards.model import Card
from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard
from voice_referee.host.script import Listener
from voice_referee.language.folders import language_data

if TYPE_CHECKING:
    from voice_referee.judging.scoring.matcher import Matcher


class Begun:
    """The finding that table talk has given way to the story."""


class RetellingListener:
    def __init__(self, matcher: "Matcher", ear: Ear | None, **telling: Any) -> None:
        from voice_referee.judging.ordered.telling import Telling

        self.telling = Telling(matcher, ear=ear, openings=language_data("opening.toml"), **telling)

    def expected_terms(self) -> Sequence[str]:
        return self.telling.expected_terms()

    def hear(self, heard: Heard) -> Sequence[object]:
        started = self.telling.started
        findings = self.telling.hear(heard)
        return [Begun(), *findings] if self.telling.started and not started else findings


def new_cards_listener(cards: Sequence[Card], matcher: "Matcher", ear: Ear | None) -> Listener:
    from voice_referee.judging.spotting import Spotter

    return Spotter(matcher, cards, ear=ear)
