"""Pairs of cards that the referee could take for each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_referee.cards.model import Card
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.matcher import Matcher
from voice_referee.language import wordnet
from voice_referee.language.messages import worded
from voice_referee.language.sounds import phonemes, sound_alike

SOUNDS_ALIKE = 0.8
CLOSE_KIN = 0.5

Pair = tuple[int, int, str]
"""Two cards' places in the deck, and why they could be confused."""


@dataclass(frozen=True)
class Confusion:
    first: Card
    second: Card
    reason: str


def find_confusions(cards: Sequence[Card], matcher: Matcher) -> list[Confusion]:
    """In the deck's order, each pair once, with the weightiest reason."""
    names = [card.name for card in cards]
    lemmas = [" ".join(matcher.lemmas(name)) for name in names]
    reasons: dict[tuple[int, int], str] = {}
    for one, other, reason in (
        *_shared_words(cards, matcher),
        *_nested_names(names, lemmas),
        *_alike_in_sound(names),
        *_kin(names, lemmas),
        *_alike_in_meaning(names, matcher),
    ):
        if one != other:
            reasons.setdefault((min(one, other), max(one, other)), reason)
    return [Confusion(cards[one], cards[other], reason) for (one, other), reason in sorted(reasons.items())]


def _shared_words(cards: Sequence[Card], matcher: Matcher) -> Iterator[Pair]:
    """Hints may be shared: they never make a foul."""
    owners: dict[str, int] = {}
    for place, card in enumerate(cards):
        for word in (card.name, *card.terms):
            if (owner := owners.setdefault("".join(matcher.lemmas(word)), place)) != place:
                yield owner, place, worded("judging.shared-word", word=word)


def _nested_names(names: Sequence[str], lemmas: Sequence[str]) -> Iterator[Pair]:
    """A card flips as soon as it is heard, so "fire" flips before "fire engine" is out."""
    places = {lemma: place for place, lemma in enumerate(lemmas)}
    for place, lemma in enumerate(lemmas):
        words = lemma.split()
        for cut in range(1, len(words)):
            for part in (words[:cut], words[cut:]):
                if (inner := places.get(" ".join(part))) is not None:
                    yield inner, place, worded("judging.nested-name", outer=names[place], inner=names[inner])


def _alike_in_sound(names: Sequence[str]) -> Iterator[Pair]:
    # Equal phonemes make up half of the score, so one quick pass over them rules out nearly every pair.
    sounds = [phonemes(name) for name in names]
    equal = process.cdist(sounds, sounds, scorer=Levenshtein.normalized_similarity)
    for one, other in np.argwhere(np.triu(equal >= 2 * SOUNDS_ALIKE - 1.001, 1)).tolist():
        if sound_alike(names[one], names[other]) >= SOUNDS_ALIKE:
            yield one, other, worded("judging.sound-alike")
        elif Levenshtein.distance(sounds[one], sounds[other]) == 1:
            yield one, other, worded("judging.one-sound-apart")


def _kin(names: Sequence[str], lemmas: Sequence[str]) -> Iterator[Pair]:
    places = {lemma: place for place, lemma in enumerate(lemmas)}
    for place, lemma in enumerate(lemmas):
        kin = wordnet.kin(lemma)
        for word, closeness in kin.synonyms.items():
            if closeness >= CLOSE_KIN and word in places:
                yield place, places[word], worded("judging.synonyms")
        for word, closeness in kin.broader.items():
            if closeness >= CLOSE_KIN and word in places:
                broader = places[word]
                yield place, broader, worded("judging.kind-of", kind=names[place], broader=names[broader])


def _alike_in_meaning(names: Sequence[str], matcher: Matcher) -> Iterator[Pair]:
    vectors = matcher.embed_terms(names)
    for one, other in np.argwhere(np.triu(vectors @ vectors.T >= cues().alike_names, 1)).tolist():
        yield one, other, worded("judging.mean-alike")
