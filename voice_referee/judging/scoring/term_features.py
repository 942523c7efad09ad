"""Everything that speaks for or against a card at one place in a passage, as numbers for the scorer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from rapidfuzz import fuzz

from voice_referee.cards.model import Card
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.embeddings import Embedder, Vectors
from voice_referee.judging.scoring.lexicon import Mention, Tier
from voice_referee.judging.scoring.meanings import Comparison
from voice_referee.judging.scoring.passages import TokenisedText
from voice_referee.language import wordnet
from voice_referee.language.forms import without_plural

WINDOW_CONTENT_WORDS = (1, 2, 3, 5)
LONGEST_WINDOW = 10

# The columns, in order. The scorer is refused unless it was fitted on these.
_NEARNESS = ("to_name", "to_listed", "to_described", "to_centre", "lead_over_rivals", "lead_over_scenery")
FEATURES = (
    "card_has_name_alone",
    *(f"{window}_{nearness}" for window in ("word", "best", "mean") for nearness in _NEARNESS),
    *("is_synonym", "is_kind_of_card", "card_is_kind_of_it", "is_sibling"),
    *("its_gloss_has_card", "cards_gloss_has_it"),
    *("is_word_of_name", "ends_in_name", "starts_with_name", "spelt_like_name"),
    *("rarity", "noun_share", "is_thing", "not_in_wordnet"),
    *("listed", "listed_phrase", "listed_exactly", "listed_as_term", "hint_just_before"),
    *("term_of_other_card", "hint_of_other_card"),
    *("after_determiner", "near_determiner", "is_verb", "is_capitalised"),
)


@dataclass(frozen=True)
class TermFeatures:
    rows: Vectors
    """One row for each card."""
    firsts: list[int]
    """For each card, where the phrase that suits it best begins."""


class FeatureFinder:
    def __init__(self, embedder: Embedder, comparison: Comparison, cards: Sequence[Card], count: int) -> None:
        """The first `count` cards are scored. The rest are only their rivals."""
        self._cards = cards[:count]
        names = [card.name.lower() for card in self._cards]
        self._bare = np.array([not (card.terms or card.hints) for card in self._cards], np.float32)
        # Cached methods would form a cycle, and keep each finished turn's megabytes until a full collection.
        self._of_meaning = lru_cache(maxsize=500)(partial(_meaning, comparison, len(self._cards)))
        self._of_word = lru_cache(maxsize=500)(partial(_word, embedder, names))

    def at(
        self, passage: TokenisedText, last: int, here: Sequence[Mention], earlier: Sequence[Mention]
    ) -> TermFeatures:
        """`here` are the listed words that end at this token, and `earlier` those just before it."""
        firsts = _window_starts(passage, last)
        meaning, best = self._of_meaning(tuple(passage.quote(first, last).lower() for first in firsts))
        tokens, token = passage.tokens, passage.tokens[last]
        joined = last > 0 and not token.marks_before and tokens[last - 1].is_content
        word = self._of_word(token.noun, f"{tokens[last - 1].text} {token.noun}" if joined else "")
        place = [
            any(before.text in cues().determiners for before in tokens[max(0, last - 1) : last]),
            any(before.text in cues().determiners for before in tokens[max(0, last - 3) : last]),
            token.verb != token.text and token.noun == token.text,
            last > 0 and passage.quote(last, last).istitle() and not token.opens_sentence,
        ]
        listed = np.array([[*_listed(card.id, here, earlier), *place] for card in self._cards], np.float32)
        starts = [firsts[window] for window in best]
        for index, card in enumerate(self._cards):
            starts[index] = min(
                (mention.first for mention in here if mention.card == card.id), default=starts[index]
            )
        return TermFeatures(np.column_stack([self._bare, meaning, word, listed]), starts)


def _meaning(comparison: Comparison, count: int, phrases: tuple[str, ...]) -> tuple[Vectors, list[int]]:
    windows = []
    for near in comparison.nearness(phrases):
        overall = (near.centre + np.maximum(near.listed, near.described)) / 2
        second, best = np.sort(np.append(overall, [0.25]))[-2:]
        lead = overall - np.where(overall == best, second, best)
        columns = (near.name, near.listed, near.described, near.centre, lead, overall - near.scenery)
        windows.append(np.column_stack(columns)[:count])
    stacked = np.array(windows, np.float32)
    best_windows = (stacked[..., 3] + stacked[..., 4]).argmax(axis=0)
    return np.hstack([stacked[0], stacked.max(axis=0), stacked.mean(axis=0)]), best_windows.tolist()


def _word(embedder: Embedder, names: Sequence[str], word: str, pair: str) -> Vectors:
    said = [wordnet.kin(each) for each in (word, pair) if each]
    own = [
        embedder.rarity(word),
        min(said[0].noun_share, 1),
        min(said[0].is_thing, 1),
        not said[0].synonyms,
    ]
    rows = []
    for name in names:
        card = wordnet.kin(name)
        head = name.rpartition(" ")[2]
        rows.append(
            [
                max(each.synonyms.get(name, 0) for each in said),
                max(each.broader.get(name, 0) for each in said),
                card.broader.get(word, 0),
                max(
                    (min(usual, card.parents.get(key, 0)) for key, usual in said[0].parents.items()),
                    default=0,
                ),
                max(each.gloss_words.get(without_plural(head), 0) for each in said) ** 0.5,
                card.gloss_words.get(without_plural(word), 0) ** 0.5,
                word != name and word in name.split(),
                len(word) > len(head) + 2 and word.endswith(head),
                len(word) > len(head) and word.startswith(head),
                max(fuzz.ratio(word, name) / 100 - 0.5, 0),
                *own,
            ]
        )
    return np.array(rows, np.float32)


def _listed(card: str, here: Sequence[Mention], earlier: Sequence[Mention]) -> tuple[float, ...]:
    own = [mention for mention in here if mention.card == card]
    others = [mention for mention in here if mention.card != card]
    return (
        bool(own),
        any(mention.last > mention.first for mention in own),
        any(not mention.loose for mention in own),
        any(mention.tier > Tier.HINT for mention in own),
        any(mention.card == card and mention.tier is Tier.HINT for mention in earlier),
        any(mention.tier > Tier.HINT for mention in others),
        any(mention.tier is Tier.HINT for mention in others),
    )


def _window_starts(passage: TokenisedText, last: int) -> list[int]:
    """The word alone, and ever longer phrases that end with it, within its sentence."""
    content = [last]
    for index in range(last - 1, max(-1, last - LONGEST_WINDOW), -1):
        if passage.tokens[index + 1].opens_sentence:
            break
        if passage.tokens[index].is_content:
            content.append(index)
    return list(dict.fromkeys(content[min(count, len(content)) - 1] for count in WINDOW_CONTENT_WORDS))
