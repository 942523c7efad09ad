"""Fits the language's scorer.json: how likely the words at one place tell or name a card."""

import json
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from benchmarks.batch import deck_of
from benchmarks.cases import DEFAULT_DECK, NAMES_ALONE, tellings
from benchmarks.fit.lines import groups
from benchmarks.fit.network import network
from benchmarks.fit.nouns import noun_case
from benchmarks.measures import told_terms
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.cards.model import Card, Deck
from voice_referee.hearing.words import typed_words
from voice_referee.judging.scoring import scorer
from voice_referee.judging.scoring.embeddings import Embedder
from voice_referee.judging.scoring.lexicon import Tier
from voice_referee.judging.scoring.matcher import Matcher
from voice_referee.judging.scoring.passages import read
from voice_referee.language.folders import language_file

# Words before a card is due show what is not its term, but there are many more of them.
NOT_YET_DUE_WEIGHT = 0.1
# Each word of a ramble is weighed against many cards, of which only one would be due.
RAMBLE_WEIGHT = 0.2
# Nearly all labelled synonyms are said in turn. This scales them to how often one is said out of turn.
OUT_OF_TURN_WEIGHT = 0.1


@dataclass
class Examples:
    """Of one case. A term spans several places, and only the best of them has to be recognised."""

    terms: list[np.ndarray] = field(default_factory=list)
    synonyms: list[np.ndarray] = field(default_factory=list)
    while_due: list[np.ndarray] = field(default_factory=list)
    not_yet_due: list[np.ndarray] = field(default_factory=list)
    ramble: list[np.ndarray] = field(default_factory=list)


def examples(case, matcher, cards):
    finder = matcher.evidence_finder(cards)
    passage = read(typed_words(case["text"]))
    mentions = finder.mentions(passage)
    places = [
        (last, passage.tokens[last].end, features.rows) for last, features in finder.places(passage, mentions)
    ]
    labelled = case["gold"]["terms"]
    told = told_terms(case)
    ends = labelled[len(told)]["span"][1] if len(labelled) > len(told) else len(case["text"])
    found = Examples()
    for index, card in enumerate(cards):
        named = [
            each for each in mentions if each.card == card.id and each.tier > Tier.HINT and not each.loose
        ]
        unlisted = [
            (end, rows[index])
            for last, end, rows in places
            if not any(m.first <= last <= m.last for m in named)
        ]
        term = next((term for term in labelled if term["card"] == card.id), None)
        start, end = term["span"] if term else (ends, ends)
        due_from = told[index - 1]["span"][1] if 0 < index <= len(told) else 0
        is_ever_due = index <= len(told) and index < len(case["pile"])
        for place, row in unlisted:
            if place <= min(start, ends):
                (found.while_due if is_ever_due and place > due_from else found.not_yet_due).append(row)
        inside = [row for place, row in unlisted if start < place <= end]
        if inside and not any(start < passage.tokens[each.last].end <= end for each in named):
            found.terms.append(np.array(inside))
            if term["tier"] != "figurative":
                found.synonyms.append(np.array(inside))
    return found


def line_examples(lines, matcher, cards):
    """Of each line, which tells one of the cards or none."""
    finder = matcher.evidence_finder(cards)
    for told, text in lines:
        passage = read(typed_words(text))
        mentions = finder.mentions(passage)
        named = {each.card for each in mentions if each.tier > Tier.HINT}
        rows = np.array([features.rows for _, features in finder.places(passage, mentions)])
        found = Examples()
        for index, card in enumerate(cards):
            if card.id in named or not len(rows):
                continue
            if card.id == told:
                found.terms.append(rows[:, index])
            else:
                (found.not_yet_due if told else found.ramble).extend(rows[:, index])
        yield found


def halved(card):
    """The lists hold more of the tuning terms than of fresh ones. Halved, they do not."""
    return replace(card, terms=card.terms[::2], hints=card.hints[1::2], descriptions=card.descriptions[::2])


@cache
def matchers(name):
    """For a deck: one that knows its word lists, one that knows half of them, and one that knows none."""
    deck = load_deck(name)
    own = {card.id for card in deck.cards}
    other = load_deck("fairy-tale" if name == DEFAULT_DECK else DEFAULT_DECK)
    # Under the same name, since the tellings are full of that deck's scenery.
    strangers = Deck(deck.name, tuple(card for card in other.cards if card.id not in own))
    half = Deck(deck.name, tuple(map(halved, deck.cards)))
    return [Matcher(each, _embedder()) for each in (deck, half, strangers)]


_embedder = cache(Embedder)


def all_line_examples(shared):
    """Each group of lines with its cards' word lists, and with their names alone."""
    for group in groups(shared):
        deck = load_deck(group.deck)
        listed, _, bare = matchers(group.deck)
        cards = find_cards(deck, group.cards)
        unaware = bare if cards[0] in deck.cards else listed
        for matcher, known in ((listed, cards), (unaware, [Card(card.id, card.name) for card in cards])):
            yield group, list(line_examples(group.lines, matcher, known))


def all_examples(cases):
    """Each case with its deck's word lists, half of them, names alone, and any nouns as its cards."""
    for case in cases:
        deck = load_deck(deck_of(case))
        listed, half, bare = matchers(deck_of(case))
        cards = find_cards(deck, [*case["pile"], *case["removed"]])
        yield case, examples(case, listed, cards)
        yield case, examples(case, half, [*map(halved, cards)])
        unaware = listed if case["deck"] == NAMES_ALONE else bare
        yield case, examples(case, unaware, [Card(card.id, card.name) for card in cards])
        if nouns := noun_case(case):
            yield case, examples(nouns, listed, find_cards(deck, nouns["pile"]))


def fit(found):
    def every(part):
        return [each for examples in found for each in getattr(examples, part)]

    due, early, ramble = (np.array(every(part)) for part in ("while_due", "not_yet_due", "ramble"))
    return {
        "tells": network(every("terms"), 1, [(due, 1), (early, NOT_YET_DUE_WEIGHT), (ramble, RAMBLE_WEIGHT)]),
        "names": network(every("synonyms"), OUT_OF_TURN_WEIGHT, [(early, 1), (ramble, 1)]),
    }


def save(layers):
    rounded = {
        question: [part.astype(float).round(4).tolist() for part in parts]
        for question, parts in layers.items()
    }
    language_file("scorer.json").write_text(
        json.dumps({"fitted_on": scorer.fitted_on(), "layers": rounded}, separators=(",", ":")) + "\n"
    )


def main(shared):
    of_lines = [found for _, group in all_line_examples(shared) for found in group]
    save(fit([*(found for _, found in all_examples(tellings("tuning"))), *of_lines]))
