"""What the sorter makes of the talk."""

from dataclasses import dataclass

from voice_referee.hearing.words import Heard, Word
from voice_referee.rules.actions import Command
from voice_referee.talk.router import Unclear


@dataclass(frozen=True)
class NoAnswer:
    """Something was said to the open question, but neither yes nor no."""

    story: tuple[Word, ...] = ()
    """Its words, if they sound like the story going on."""


@dataclass(frozen=True)
class MaybeBreak:
    """Someone seems to want a break. It is one if silence follows."""


Intent = Command | Unclear | NoAnswer | MaybeBreak


@dataclass(frozen=True)
class Addressed:
    """Something that was said to the referee."""

    meaning: Intent
    begun: float
    """On the clock of the words."""
    ended: float | None = None
    """Set if its words are still to be hidden from a second hearing of the story."""


Utterance = Heard | Addressed
"""What is left as `Heard` is story."""
