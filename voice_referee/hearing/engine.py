"""The interface of a speech recogniser."""

from collections.abc import Sequence
from typing import Protocol

from voice_referee.audio.frames import Samples, StepPowers
from voice_referee.hearing.words import Heard, Word


class Ear(Protocol):
    """The one question that goes against the flow. It may be asked from any thread."""

    @property
    def is_careful(self) -> bool:
        """False while the model for listening again is still to arrive, and a lesser one stands in."""

    def relisten(
        self, start: float, end: float, terms: Sequence[str], prompt: str = "", run_up: Sequence[Word] = ()
    ) -> tuple[Word, ...]:
        """Hear a recent stretch again with all possible care, guessing where any of `terms` was said.

        `prompt` is text of the kind expected, as if it had been said just before. `run_up` holds the words
        that the stretch is known to open with; only the words after them are returned.
        """

    def audio(self, start: float, end: float) -> Samples:
        """A recent stretch of the audio."""


class Recogniser(Ear, Protocol):
    def expect(self, terms: Sequence[str]) -> None:
        """Name the terms worth guessing at from the next pass on. It may be called from any thread."""

    def hear(self, samples: Samples) -> Heard:
        """Take in the next audio, of any length, and make a pass if one is due."""

    def flush(self) -> Heard:
        """Commit all that is tentative, as at the end of the input."""

    def reset(self) -> None:
        """Forget all audio and start the clock from zero."""


class Engine(Recogniser, Protocol):
    """A recogniser that also knows how well it hears, and from how near."""

    def compare(self, steps: Sequence[StepPowers]) -> None:
        """How loud the next audio was at a phone and at the laptop."""
