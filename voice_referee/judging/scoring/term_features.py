"""Everything that speaks for or against a card at one place in a passage, as numbers for the scorer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from rapidfuzz import fuzz

from voice_referee.cards.model import Card
from voice_referee.judging.scoring.capitals import has_capital, in_usual_case
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.embeddings import Vectors
from voice_referee.judging.scoring.lexicon import Mention, Tier
from voice_referee.judging.scoring.meanings import Comparison
from voice_referee.judging.scoring.passages import TokenisedText
from voice_referee.judging.scoring.word_vectors import TermEmbedder, WordVectors
from voice_referee.language import wordnet
from voice_referee.language.current import per_language
from voice_referee.language.forms import noun_and_verb, without_plural
from voice_referee.language.sounds import in_dictionary, sound_alike
from voice_referee.language.spelling import as_token

WINDOW_CONTENT_WORDS = (1, 2, 3)
LONGEST_WINDOW = 11
FEW_WORDS = 16

# The columns, in order. The scorer is refused unless it was fitted on these.
_NEARNESS = (
    *("to_name", "to_listed", "to_described", "to_centre", "lead_over_rivals", "lead_over_scenery"),
    *("lead_over_crowd", "lead_over_usual", "rank_among_nouns"),
)
_CENTRE, _LEAD = _NEARNESS.index("to_centre"), _NEARNESS.index("lead_over_rivals")
FEATURES = (
    *("card_has_name_alone", "card_has_few_words", "cards_crowding"),
    *(f"{window}_{nearness}" for window in ("word", "best", "mean", "clause") for nearness in _NEARNESS),
    *("earlier_to_centre", "earlier_lead", "second_earlier_to_centre", "second_earlier_lead"),
    *("in_cards_phrases", "earlier_in_cards_phrases", "earlier_in_gloss"),
    *("is_synonym", "is_kind_of_card", "card_is_kind_of_it", "is_sibling"),
    *("its_gloss_has_card", "cards_gloss_has_it"),
    *("is_word_of_name", "ends_in_name", "starts_with_name", "spelt_like_name", "sounds_like_name"),
    *("rarity", "noun_share", "is_thing", "not_in_wordnet", "in_no_dictionary"),
    *("listed", "listed_phrase", "listed_exactly", "listed_as_term", "hint_just_before"),
    *("term_of_other_card", "hint_of_other_card"),
    *("after_determiner", "near_determiner", "is_verb", "is_capitalised"),
    *("opens_sentence", "earlier_words", "earlier_in_no_dictionary"),
)
_GLOSS = FEATURES.index("cards_gloss_has_it") - FEATURES.index("is_synonym")


@dataclass(frozen=True)
class TermFeatures:
    rows: Vectors
    """One row for each card."""
    firsts: list[int]
    """For each card, where the phrase that suits it best begins."""


class FeatureFinder:
    def __init__(
        self, embedder: TermEmbedder, comparison: Comparison, cards: Sequence[Card], count: int
    ) -> None:
        """The first `count` cards are scored. The rest are only their rivals."""
        self.adds_words = isinstance(embedder, WordVectors)
        self._cards = cards[:count]
        self._ids = {card.id for card in self._cards}
        names = [as_token(card.name) for card in self._cards]
        listed = np.array([len(card.terms) + len(card.hints) for card in self._cards], np.float32)
        self._of_card = np.column_stack([listed == 0, listed < FEW_WORDS, comparison.crowding[:count]])
        # Cached methods would form a cycle, and keep each finished turn's megabytes until a full collection.
        self._of_meaning = lru_cache(maxsize=500)(partial(_meaning, comparison, len(self._cards)))
        self._of_word = lru_cache(maxsize=500)(partial(_word, embedder, names))
        self._of_use = lru_cache(maxsize=500)(partial(_use, embedder, [*map(_vocabulary, self._cards)]))

    def at(
        self,
        passage: TokenisedText,
        last: int,
        here: Sequence[Mention],
        earlier: Sequence[Mention],
        earliest: int = 0,
    ) -> TermFeatures:
        """`here` are the listed words that end at this token, and `earlier` those just before it.

        No phrase begins before `earliest`.
        """
        # A phrase that names a card in play is near to that card, and says little about any other.
        named = (each.last for each in earlier if each.tier > Tier.HINT and each.card in self._ids)
        firsts = _window_starts(passage, max(earliest, max(named, default=-1) + 1), last)
        alone, *longer = (in_usual_case(passage, first, last) for first in firsts)
        # The word alone comes again and again, so it is embedded and kept by itself.
        windows = np.concatenate([self._of_meaning(part) for part in ((alone,), tuple(longer)) if part])
        best = (windows[..., _CENTRE] + windows[..., _LEAD]).argmax(axis=0)
        meaning = [windows[0], windows.max(axis=0), windows.mean(axis=0), windows[-1]]
        tokens, token = passage.tokens, passage.tokens[last]
        joined = last > 0 and not token.marks_before and tokens[last - 1].is_content
        word = self._of_word(token.noun, f"{tokens[last - 1].text} {token.noun}" if joined else "")
        context = [index for index in range(firsts[-1], last) if tokens[index].is_content]
        place = [
            any(before.text in cues().determiners for before in tokens[max(0, last - 1) : last]),
            any(before.text in cues().determiners for before in tokens[max(0, last - 3) : last]),
            token.verb != token.text and token.noun == token.text,
            has_capital(passage, last),
            last == 0 or token.opens_sentence,
            len(context),
            sum(_is_unknown(tokens[index].noun) for index in context),
        ]
        listed = np.array([[*_listed(card.id, here, earlier), *place] for card in self._cards], np.float32)
        starts = [firsts[window] for window in best]
        for index, card in enumerate(self._cards):
            starts[index] = min(
                (mention.first for mention in here if mention.card == card.id), default=starts[index]
            )
        support = self._support(passage, context, last)
        return TermFeatures(np.column_stack([self._of_card, *meaning, support, word, listed]), starts)

    def _support(self, passage: TokenisedText, context: Sequence[int], last: int) -> Vectors:
        """What the earlier words of the sentence add, one by one: a description has several that fit."""
        tokens, nothing = passage.tokens, np.zeros(len(self._cards), np.float32)
        alone = [self._of_meaning((in_usual_case(passage, index, index),))[0] for index in context]
        centre = np.sort([nothing, nothing, *(near[:, _CENTRE] for near in alone)], axis=0)
        lead = np.sort([nothing - 0.5, nothing - 0.5, *(near[:, _LEAD] for near in alone)], axis=0)
        earlier = sorted({tokens[index].noun for index in context} - {tokens[last].noun})
        return np.column_stack(
            [
                *(centre[-1], lead[-1], centre[-2], lead[-2]),
                self._of_use(tokens[last].noun),
                sum(map(self._of_use, earlier), nothing),
                sum((self._of_word(word, "")[:, _GLOSS] for word in earlier), nothing),
            ]
        )


def _meaning(comparison: Comparison, count: int, phrases: tuple[str, ...]) -> Vectors:
    """By phrase, card and kind of nearness."""
    windows = []
    for near in comparison.nearness(phrases):
        overall = (near.centre + np.maximum(near.listed, near.described)) / 2
        second, best = np.sort(np.append(overall, [0.25]))[-2:]
        lead = overall - np.where(overall == best, second, best)
        columns = (
            *(near.name, near.listed, near.described, near.centre, lead, overall - near.scenery),
            *(overall - near.crowd, overall - near.usual, -near.rank / 5),
        )
        windows.append(np.column_stack(columns)[:count])
    return np.array(windows, np.float32)


@per_language(500)
def _vocabulary(card: Card) -> frozenset[str]:
    words = as_token(" ".join([card.name, *card.terms, *card.hints, *card.descriptions])).split()
    return frozenset(form for word in words for form in noun_and_verb(word))


def _use(embedder: TermEmbedder, vocabularies: Sequence[frozenset[str]], word: str) -> Vectors:
    """The word's rarity, for each card whose phrases hold it."""
    holds = [not vocabulary.isdisjoint(noun_and_verb(word)) for vocabulary in vocabularies]
    return np.array(holds, np.float32) * embedder.rarity(word)


def _is_unknown(word: str) -> bool:
    return word.isalpha() and not in_dictionary(word) and not wordnet.kin(word).synonyms


def _word(embedder: TermEmbedder, names: Sequence[str], word: str, pair: str) -> Vectors:
    said = [wordnet.kin(each) for each in (word, pair) if each]
    own = [
        embedder.rarity(word),
        min(said[0].noun_share, 1),
        min(said[0].is_thing, 1),
        not said[0].synonyms,
        _is_unknown(word),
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
                max(sound_alike(word, name) - 0.5, 0),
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


def _window_starts(passage: TokenisedText, earliest: int, last: int) -> list[int]:
    """The word alone, ever longer phrases that end with it, and its sentence so far, or the end of that."""
    first = last
    while first > max(earliest, last + 1 - LONGEST_WINDOW) and not passage.tokens[first].opens_sentence:
        first -= 1
    content = [last, *(index for index in range(last - 1, first - 1, -1) if passage.tokens[index].is_content)]
    phrases = (content[min(count, len(content)) - 1] for count in WINDOW_CONTENT_WORDS)
    return list(dict.fromkeys([*phrases, first]))
