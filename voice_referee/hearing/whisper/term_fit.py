"""How likely a term was said in place of some words. Each model has weights of its own in `hearing.toml`."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from voice_referee.language.sounds import phonemes
from voice_referee.weights import logistic

PHONEME_SECONDS = 0.085


@dataclass(frozen=True)
class Fit:
    """A term in the place of one or more words."""

    term: str
    first_word: int
    last_word: int
    log_probability: float
    tokens: int
    goes_on: float
    """The log-probability that the transcript carries on unchanged after the term."""
    sound: float
    replaced: float
    """The log-probability of the words that the term would replace."""
    seconds: float
    """How long those words last."""
    confidence: float
    """The mean of all words in the window. In a bad room, a term is allowed to fit worse."""

    def features(self) -> dict[str, float]:
        length = len(phonemes(self.term))
        return {
            "constant": 1,
            "log_probability": self.log_probability,
            "goes_on": max(self.goes_on, -10),
            "sound": self.sound,
            "replaced": max(self.replaced, -5),
            "phonemes": min(length, 8),
            "tokens": min(self.tokens, 3),
            "wrong_length": abs(math.log((self.seconds + 0.05) / (PHONEME_SECONDS * length + 0.1))),
            "confidence": self.confidence,
            "certainty": math.exp(self.replaced),
        }

    def likelihood(self, weights: Mapping[str, float]) -> float:
        return logistic(weights, self.features())
