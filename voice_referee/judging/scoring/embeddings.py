"""Phrases as vectors of meaning, by the language's model."""

import hashlib
import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voice_referee.paths import cache_folder
from voice_referee.store import catalog, hub
from voice_referee.store.runtime import open_graph

Vectors = NDArray[np.float32]

SIZE = 384
BATCH = 32
MOST_TOKENS = 128


class Embedder:
    def __init__(self) -> None:
        self._model = catalog.meaning_model()
        folder = hub.fetch(self._model)
        self._graph = open_graph(folder / "model_quantized.onnx")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)

    def embed(self, phrases: Sequence[str]) -> Vectors:
        """One unit vector for each phrase."""
        encoded = [self._tokenizer.encode(phrase).ids for phrase in phrases]
        by_length = sorted(range(len(phrases)), key=lambda index: len(encoded[index]))
        vectors = np.zeros((len(phrases), SIZE), np.float32)
        for first in range(0, len(phrases), BATCH):
            batch = by_length[first : first + BATCH]
            ids = np.zeros((len(batch), len(encoded[batch[-1]])), np.int64)
            for row, index in zip(ids, batch, strict=True):
                row[: len(encoded[index])] = encoded[index]
            mask = np.array([np.arange(ids.shape[1]) < len(encoded[index]) for index in batch], np.int64)
            hidden = self._graph.run(
                None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0}
            )[0]
            vectors[batch] = (hidden * mask[..., None]).sum(axis=1)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)

    def embed_kept(self, phrases: Sequence[str]) -> Vectors:
        """As `embed`, kept in the user's cache: a whole deck takes seconds."""
        key = hashlib.sha256("\n".join([self._model.revision, *phrases]).encode()).hexdigest()[:24]
        path = cache_folder() / "vectors" / f"{key}.npy"
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(path), np.float32)
        vectors = self.embed(phrases).astype(np.float16)
        with suppress(OSError):  # A full disk only makes the next start slower.
            path.parent.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=path.parent, delete=False) as file:
                np.save(file, vectors)
            Path(file.name).replace(path)
        return vectors.astype(np.float32)

    def rarity(self, word: str) -> float:
        """From 0 for the commonest words to 1 for unknown ones. The vocabulary is sorted by frequency.

        That holds for the English model. A language with another one takes it from its word vectors.
        """
        place = self._tokenizer.token_to_id(word)
        return 1.0 if place is None else math.log(max(place - 1900, 100) / 100) / math.log(600)
