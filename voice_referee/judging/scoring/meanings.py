"""How near a phrase comes to each card in meaning, and to everyday scenery and nouns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from voice_referee.cards.model import Card
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.embeddings import Vectors
from voice_referee.judging.scoring.word_vectors import TermEmbedder
from voice_referee.language import wordnet
from voice_referee.language.folders import language_data

NEIGHBOURS = 10
SAME_WORD = 0.97


@dataclass(frozen=True)
class Nearness:
    """Cosines, each an array over the cards."""

    name: Vectors
    listed: Vectors
    """To the nearest of all its phrases."""
    described: Vectors
    centre: Vectors
    scenery: float
    crowd: float
    """To the nearest few everyday nouns. Some phrases are near to everything."""
    usual: float
    """To everyday nouns on average."""
    rank: Vectors
    """The logarithm of the card's place among those nouns, by nearness to the phrase."""


def _phrases(card: Card) -> tuple[list[str], list[str]]:
    """The card's words and its descriptions. WordNet describes a card that has no description."""
    senses = [] if card.descriptions else wordnet.senses(card.name.lower())[:2]
    described = [
        *card.descriptions,
        *(f"{', '.join(list(sense.shares)[:3])}: {sense.gloss}" for sense in senses),
    ]
    return [card.name, *card.terms, *card.hints], described or [
        cues().bare_description.format(name=card.name)
    ]


class Meanings:
    def __init__(self, embedder: TermEmbedder, cards: Sequence[Card], scenery: Sequence[str]) -> None:
        self._embedder = embedder
        self.embed = lru_cache(maxsize=500)(embedder.embed)
        self.scenery = embedder.embed_kept(scenery)
        self.nouns = embedder.embed_kept(
            [noun.strip() for noun in language_data("yardstick.toml")["nouns"].split(",")]
        )
        self._deck = self._vectors(cards, keep=True)
        self._others = lru_cache(maxsize=500)(lambda card: self._vectors([card], keep=False)[card])

    def _vectors(self, cards: Sequence[Card], keep: bool) -> dict[Card, tuple[Vectors, Vectors]]:
        groups = [group for card in cards for group in _phrases(card)]
        embed = self._embedder.embed_kept if keep else self._embedder.embed
        flat = embed([phrase for group in groups for phrase in group])
        parts = np.split(flat, np.cumsum([len(group) for group in groups]))
        return {card: (parts[2 * index], parts[2 * index + 1]) for index, card in enumerate(cards)}

    def among(self, cards: Sequence[Card]) -> "Comparison":
        vectors = [self._deck.get(card) or self._others(card) for card in cards]
        return Comparison(self, vectors)


class Comparison:
    def __init__(self, meanings: Meanings, vectors: Sequence[tuple[Vectors, Vectors]]) -> None:
        self._meanings = meanings
        groups = [group for pair in vectors for group in pair]
        self._phrases = np.concatenate(groups)
        self._starts = np.cumsum([0] + [len(group) for group in groups[:-1]])
        centres = np.array(
            [words[0] + words.mean(axis=0) + described.mean(axis=0) for words, described in vectors]
        )
        self._centres = centres / np.maximum(np.linalg.norm(centres, axis=1, keepdims=True), 1e-6)
        to_nouns = self._phrases[self._starts[::2]] @ meanings.nouns.T
        self.crowding = _of_nearest(np.where(to_nouns > SAME_WORD, 0, to_nouns))
        """For each card, how near its name is to the nearest few everyday nouns."""

    def nearness(self, phrases: tuple[str, ...]) -> list[Nearness]:
        vectors = self._meanings.embed(phrases)
        cosines = vectors @ self._phrases.T
        nearest = np.maximum.reduceat(cosines, self._starts, axis=1)
        scenery = (vectors @ self._meanings.scenery.T).max(axis=1)
        centres = vectors @ self._centres.T
        names = cosines[:, self._starts[::2]]
        nouns = np.sort(vectors @ self._meanings.nouns.T)
        crowd, usual = _of_nearest(nouns), nouns.mean(axis=1)
        return [
            Nearness(
                names[row],
                nearest[row, ::2],
                nearest[row, 1::2],
                centres[row],
                scenery[row],
                crowd[row],
                usual[row],
                # The margin keeps a card that is itself one of the nouns from being its own rival.
                np.log1p(nouns.shape[1] - nouns[row].searchsorted(names[row] + 0.02), dtype=np.float32),
            )
            for row in range(len(phrases))
        ]


def _of_nearest(cosines: Vectors) -> Vectors:
    return np.asarray(np.sort(cosines)[:, -NEIGHBOURS:].mean(axis=1), np.float32)
