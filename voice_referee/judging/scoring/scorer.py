"""A small network that turns features into probabilities. `python -m benchmarks.fit meaning` fits it."""

import json

import numpy as np

from voice_referee.errors import RefereeError
from voice_referee.judging import classifier
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.embeddings import Vectors
from voice_referee.judging.scoring.term_features import FEATURES
from voice_referee.language.current import per_language
from voice_referee.language.folders import language_file

LEAST_FOR_A_HINT = 0.15
"""The deck vouches for its hints, so even a common one counts when the referee looks back."""


def fitted_on() -> dict[str, object]:
    return classifier.fitted_on() | {"features": list(FEATURES)}


@per_language()
def _layers() -> dict[str, list[Vectors]]:
    stored = json.loads(language_file("scorer.json").read_text("utf-8"))
    if stored["fitted_on"] != fitted_on():
        raise RefereeError("judging.scorer-unfit")
    return {
        question: [np.array(part, np.float32) for part in parts]
        for question, parts in stored["layers"].items()
    }


def _answer(question: str, features: Vectors) -> Vectors:
    weights, biases, output_weights, output_bias = _layers()[question]
    logits = np.maximum(features @ weights + biases, 0) @ output_weights + output_bias
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))), np.float32)


def tells(features: Vectors) -> Vectors:
    """For each row: how likely these words are the storyteller's term for the card, if it is due."""
    least = LEAST_FOR_A_HINT * features[:, FEATURES.index("listed")]
    return np.asarray(np.maximum(_answer("tells", features) ** cues().caution, least), np.float32)


def names(features: Vectors) -> Vectors:
    """For each row: how likely these words clearly name the card, if it is not due."""
    return _answer("names", features)
