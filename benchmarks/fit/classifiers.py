"""Fits a classifier of `voice_referee.judging.classifier`, on the sentences in `sentences/`."""

import json
from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.cases import material
from voice_referee.judging.classifier import fitted_on
from voice_referee.judging.scoring.embeddings import Embedder
from voice_referee.language.folders import language_file

LEAST_EXAMPLES_OF_A_CUE = 2
LEAST_WEIGHT = 0.04


@dataclass(frozen=True)
class Example:
    text: str
    """What is embedded."""
    cues: frozenset[str]
    label: str
    weight: float = 1.0


def sentences(name):
    lines = material("sentences", f"{name}.txt").read_text("utf-8").splitlines()
    return [line.strip() for line in lines if line.strip() and not line.startswith("#")]


def fit(name, examples, *, looseness=2.0, meaning_scale=4.0):
    """A unit vector is faint beside a dozen cues, so it is scaled up."""
    counts = Counter(cue for each in examples for cue in each.cues)
    vectoriser = DictVectorizer()
    cues = vectoriser.fit_transform(
        {cue: 1 for cue in each.cues if counts[cue] >= LEAST_EXAMPLES_OF_A_CUE} for each in examples
    )
    meanings = Embedder().embed_kept([each.text for each in examples])
    model = LogisticRegression(C=looseness, max_iter=300).fit(
        sparse.hstack([meanings * meaning_scale, cues], "csr"),
        [each.label for each in examples],
        sample_weight=[each.weight for each in examples],
    )
    weights, bias = model.coef_.T, model.intercept_
    if len(model.classes_) == 2:  # Then there is one column, for the second label.
        weights, bias = np.hstack([0 * weights, weights]), np.array([0, *bias])
    size = meanings.shape[1]
    named = zip(vectoriser.feature_names_, weights[size:], strict=True)
    stored = {
        "fitted_on": fitted_on(),
        "labels": model.classes_.tolist(),
        "meaning": (weights[:size] * meaning_scale).round(2).tolist(),
        "cues": {cue: row.round(2).tolist() for cue, row in named if abs(row).max() >= LEAST_WEIGHT},
        "bias": bias.round(2).tolist(),
    }
    path = language_file("language.toml").parent / "classifiers" / f"{name}.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(stored, separators=(",", ":")) + "\n", "utf-8")
