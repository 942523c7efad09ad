"""The chance that a term was called in by another player, from its voice and its wording together."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from voice_referee.judging.speakers.phrases import Phrase
from voice_referee.weights import logistic

FITTED = Path(__file__).with_name("heckling.json")
"""Two logistic models over `Signs.features`, from `python -m benchmarks.fit heckling`."""
STRANGE_THROUGHOUT, STRANGERS_CHANCE = 2.0, 0.85
"""The model leans on the term, and was fitted on similar voices. But of the phrases that sound this strange
from end to end, about this share were heckles, however they were worded."""


@dataclass(frozen=True)
class Signs:
    phrase: Phrase
    aside: float
    strange_term: float
    """The log-odds, by its sound alone, that the term is not the storyteller's."""
    strange_phrase: float
    """The mean of the same over the whole phrase."""
    is_punctuated: bool
    """Vosk writes no punctuation and no capitals, so its words have a model of their own."""
    is_far: bool = False
    """The storyteller's phone heard it only from afar."""

    def features(self) -> dict[str, float]:
        phrase = self.phrase
        return {
            "bias": 1.0,
            "strange_term": self.strange_term / 2,
            "aside": self.aside,
            "short": 1 / phrase.length,
            "pause_after": phrase.pause_after,
            "called": phrase.is_called,
            "set_off": phrase.is_set_off,
            "unclear": 1 - phrase.confidence,
        }

    @property
    def chance(self) -> float:
        fitted = logistic(_fitted()["punctuated" if self.is_punctuated else "bare"], self.features())
        return (
            max(fitted, STRANGERS_CHANCE)
            if self.is_far or self.strange_phrase >= STRANGE_THROUGHOUT
            else fitted
        )


@cache
def _fitted() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(FITTED.read_text("utf-8"))
    return weights
