"""Small linear classifiers of sentences, on their meaning and their wording. `benchmarks.fit` fits them."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voice_referee.errors import RefereeError
from voice_referee.language.current import per_language
from voice_referee.language.folders import language_file
from voice_referee.store.catalog import meaning_model

Weights = NDArray[np.float32]


def fitted_on() -> dict[str, object]:
    """What a file of weights must name, to be of use."""
    return {"model": meaning_model().repository, "revision": meaning_model().revision}


@dataclass(frozen=True)
class Classifier:
    labels: Sequence[str]
    of_meaning: Weights
    of_cues: dict[str, Weights]
    bias: Weights

    def chances(self, meaning: Weights, cues: Iterable[str]) -> dict[str, float]:
        """`meaning` is the sentence's vector, and `cues` name what else is true of it, as when fitting."""
        logits = meaning @ self.of_meaning + self.bias + sum(self.of_cues.get(cue, 0) for cue in set(cues))
        odds = np.exp(logits - logits.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))


@per_language()
def classifier(name: str) -> Classifier:
    stored = json.loads(language_file(f"classifiers/{name}.json").read_text("utf-8"))
    if stored["fitted_on"] != fitted_on():
        raise RefereeError("judging.scorer-unfit")
    cues = dict(zip(stored["cues"], np.array(list(stored["cues"].values()), np.float32), strict=True))
    meaning, bias = (np.array(stored[part], np.float32) for part in ("meaning", "bias"))
    return Classifier(stored["labels"], meaning, cues, bias)


def word_runs(words: Sequence[str], longest: int = 3) -> Iterator[str]:
    """Cues of wording: each run of words, with `^` and `$` for the ends."""
    marked = ["^", *words, "$"]
    for length in range(1, longest + 1):
        for start in range(len(marked) - length + 1):
            yield " ".join(marked[start : start + length])
