"""Phrases as the sum of their words' vectors, where the sentence model knows few of the language's nouns."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from voice_referee.judging.scoring.embeddings import Embedder, Vectors
from voice_referee.language.current import per_language
from voice_referee.language.folders import language_file
from voice_referee.language.forms import heads, lemmas, modifiers, noun_and_verb
from voice_referee.language.tables import has_table
from voice_referee.language.tokens import tokenise

TABLE = "word-vectors.npz"
"""script/make_word_vectors.py describes the format."""
COMMONEST, RAREST = 100, 20_000
"""Places in the table."""
LEAST_WEIGHT = 0.3
FIRST_PARTS = 0.6
"""Their weight in a compound that the table lacks, beside its last part."""


class WordVectors:
    def __init__(self) -> None:
        with np.load(language_file(TABLE)) as table:
            self._vectors = table["vectors"]
            words = table["words"].tobytes().decode().split("\n")
        self._places = {word: place for place, word in enumerate(words)}
        self._of_word = lru_cache(maxsize=5_000)(self._weighed)

    def embed(self, phrases: Sequence[str]) -> Vectors:
        """One unit vector for each phrase, or zeros if none of its words is known. A noun has a capital."""
        vectors = np.zeros((len(phrases), self._vectors.shape[1]), np.float32)
        for vector, phrase in zip(vectors, phrases, strict=True):
            for token in tokenise(phrase):
                if token.is_content:
                    vector += self._of_word(token.text, phrase[token.characters[0]].isupper())
        return _unit(vectors)

    embed_kept = embed

    def rarity(self, word: str) -> float:
        """From 0 for the commonest words to 1 for unknown ones."""
        places = (self._place(word, as_noun) for as_noun in (True, False))
        place = min((each for each in places if each is not None), default=RAREST)
        return min(1.0, math.log(max(place / COMMONEST, 1)) / math.log(RAREST / COMMONEST))

    def _weighed(self, word: str, as_noun: bool) -> Vectors:
        if (place := self._place(word, as_noun)) is not None:
            vector = self._mean([place])
        else:
            last = [each for head in heads(word) if (each := self._place(head, True)) is not None]
            first = [each for part in modifiers(word) if (each := self._place(part, True)) is not None]
            vector = self._mean(last[:1]) + FIRST_PARTS * self._mean(first)
        return _unit(vector) * np.float32(max(self.rarity(word), LEAST_WEIGHT))

    def _mean(self, places: Sequence[int]) -> Vectors:
        return _unit(self._vectors[list(places)].sum(axis=0, dtype=np.float32))

    def _place(self, word: str, as_noun: bool) -> int | None:
        noun, verb = noun_and_verb(word)
        others = sorted(lemmas(word))
        nouns, rest = [each.capitalize() for each in (noun, word, *others)], [verb, word, *others]
        forms = (*nouns, *rest) if as_noun else (*rest, *nouns)
        return next((self._places[form] for form in forms if form in self._places), None)


TermEmbedder = Embedder | WordVectors


def for_terms(embedder: Embedder) -> TermEmbedder:
    """What compares words with cards. Whole remarks are left to the sentence model."""
    return _word_vectors() if has_table(TABLE) else embedder


@per_language()
def _word_vectors() -> WordVectors:
    return WordVectors()


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6), np.float32)
