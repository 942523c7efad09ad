"""The chance that a term was called in by another player, from its voice and its wording together."""

import json
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from voice_referee.judging.speakers.phrases import Phrase

FITTED = Path(__file__).with_name("heckling.json")
"""Two logistic models over `Signs.features`, from `python -m benchmarks.fit heckling`."""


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

    def features(self) -> dict[str, float]:
        phrase = self.phrase
        return {
            "bias": 1.0,
            "strange_term": self.strange_term / 2,
            "strange_phrase": self.strange_phrase / 2,
            "aside": self.aside,
            "short": 1 / phrase.length,
            "pause_before": phrase.pause_before,
            "pause_after": phrase.pause_after,
            "open": phrase.is_open,
            "called": phrase.is_called,
            "led_in": phrase.is_led_in,
            "set_off": phrase.is_set_off,
            "unclear": 1 - phrase.confidence,
        }

    @property
    def chance(self) -> float:
        weights = _fitted()["punctuated" if self.is_punctuated else "bare"]
        return 1 / (1 + math.exp(-sum(weights[name] * value for name, value in self.features().items())))


@cache
def _fitted() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(FITTED.read_text("utf-8"))
    return weights
