"""The judges, as listeners for a stretch. They are imported late, since they load spaCy."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from voice_referee.cards.model import Card
from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard
from voice_referee.judging.findings import Finding, Reveal
from voice_referee.language.folders import language_data

if TYPE_CHECKING:
    from voice_referee.judging.scoring.matcher import Matcher


class Begun:
    """The finding that table talk has given way to the story."""


class RetellingListener:
    def __init__(self, matcher: "Matcher", ear: Ear | None, **telling: Any) -> None:
        from voice_referee.judging.ordered.telling import Telling

        self._telling = Telling(matcher, ear=ear, openings=language_data("opening.toml"), **telling)

    def expected_terms(self) -> Sequence[str]:
        return self._telling.expected_terms()

    def hear(self, heard: Heard) -> Sequence[Finding | Begun]:
        started = self._telling.started
        findings = self._telling.hear(heard)
        return [Begun(), *findings] if self._telling.started and not started else findings

    def finish(self) -> Sequence[Finding]:
        return self._telling.finish()

    def ask_reveal(self) -> Finding | None:
        return None if self._telling.is_told else self._telling.ask_reveal()


class NewCardsListener:
    def __init__(self, cards: Sequence[Card], matcher: "Matcher", ear: Ear | None) -> None:
        from voice_referee.judging.spotting import Spotter

        self._spotter = Spotter(matcher, cards, ear=ear)

    def expected_terms(self) -> Sequence[str]:
        return self._spotter.expected_terms()

    def hear(self, heard: Heard) -> Sequence[Reveal]:
        return self._spotter.hear(heard)

    def finish(self) -> Sequence[Reveal]:
        return self._spotter.finish()
