"""The one place that says what an utterance is: story, a command, an answer, or the referee's own voice."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard, Word
from voice_referee.rules.actions import Command
from voice_referee.talk.asides import Asides
from voice_referee.talk.context import Context
from voice_referee.talk.meaning import Embed
from voice_referee.talk.phrasebook import Phrasebook
from voice_referee.talk.router import Routed, Router, Unclear


@dataclass(frozen=True)
class Addressed:
    """Something that was said to the referee."""

    meaning: Command | Unclear
    begun: float
    """On the clock of the words."""


Utterance = Heard | Addressed
"""What is left as `Heard` is story."""


class Sorter:
    """Sorting may block on the ear, so it runs in the judging worker."""

    def __init__(self, phrasebook: Phrasebook, embed: Embed, ear: Ear | None, asides: Asides) -> None:
        self._typed = Router(phrasebook, embed=embed, ear=None)
        self._spoken = Router(phrasebook, embed=embed, ear=ear)
        self._asides = asides
        self._held: list[Word] = []

    @property
    def held(self) -> Sequence[Word]:
        """Spoken words that may yet prove story or a command."""
        return self._held

    def expected_terms(self, context: Context) -> list[str]:
        return self._spoken.expected_terms(context)

    def without_own_voice(self, heard: Heard) -> Heard:
        """The first step for all that is spoken. It never blocks, so the host knows of talk at once."""
        return self._asides.taken_from(heard)

    def spoken(self, heard: Heard, context: Context) -> list[Utterance]:
        self._held += heard.committed
        return self._set_commands_aside(self._spoken.hear(heard, context))

    def finish(self, context: Context) -> list[Utterance]:
        return self._set_commands_aside(self._spoken.finish(context))

    def typed(self, line: Heard, context: Context, *, in_private: bool) -> list[Utterance]:
        """No part of a line is story if it holds an answer, or is typed at the passed laptop."""
        pieces = self._typed.hear(line, context)
        is_answer = any(isinstance(piece, Command) and piece.name in context.asked for piece in pieces)
        return [
            piece
            for piece in _timed(pieces, self._typed)
            if isinstance(piece, Addressed) or (piece.committed and not (is_answer or in_private))
        ]

    def _set_commands_aside(self, pieces: Sequence[Routed]) -> list[Utterance]:
        story = {word for piece in pieces if isinstance(piece, Heard) for word in piece.committed}
        self._held = [word for word in self._held if word not in story]
        if addressed := self._spoken.take_asides():
            self._asides.add(addressed[0].start, addressed[-1].end)
            self._held = [word for word in self._held if word.start > addressed[-1].start]
        return _timed(pieces, self._spoken)


def _timed(pieces: Sequence[Routed], router: Router) -> list[Utterance]:
    starts = iter(router.take_starts())
    return [piece if isinstance(piece, Heard) else Addressed(piece, next(starts)) for piece in pieces]
