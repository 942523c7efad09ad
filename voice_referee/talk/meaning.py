"""Compares sentences by meaning, embedding each only once."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from voice_referee.talk.vocabulary import vocabulary

Embed = Callable[[Sequence[str]], NDArray[np.float32]]
"""Texts to unit vectors."""

MOST_KEPT = 2_000


class Meaning:
    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._vectors: dict[str, NDArray[np.float32]] = {}

    def similarities(self, text: str, others: Sequence[str]) -> list[float]:
        """On one scale for all models, so that the same thresholds hold in every language."""
        vector, *vectors = self.vectors([text, *others])
        unrelated = vocabulary().unrelated
        return [(float(vector @ other) - unrelated) / (1 - unrelated) for other in vectors]

    def vectors(self, texts: Sequence[str]) -> list[NDArray[np.float32]]:
        if len(self._vectors) > MOST_KEPT:
            self._vectors.clear()
        if new := [each for each in dict.fromkeys(texts) if each not in self._vectors]:
            self._vectors.update(zip(new, self._embed(new), strict=True))
        return [self._vectors[text] for text in texts]
