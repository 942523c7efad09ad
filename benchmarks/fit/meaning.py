"""Fits the language's scorer.json: how likely the words at one place tell or name a card."""

import json
import warnings
from dataclasses import dataclass, field

import numpy as np
from sklearn.neural_network import MLPClassifier

from benchmarks.cases import DEFAULT_DECK, NAMES_ALONE, tellings
from benchmarks.fit.nouns import noun_case
from benchmarks.measures import told_terms
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.cards.model import Card, Deck
from voice_referee.hearing.words import typed_words
from voice_referee.judging.scoring import scorer
from voice_referee.judging.scoring.lexicon import Tier
from voice_referee.judging.scoring.matcher import Matcher
from voice_referee.judging.scoring.passages import read
from voice_referee.language.folders import language_file

NETWORKS, HIDDEN = 3, 16
# Words before a card is due show what is not its term, but there are many more of them.
NOT_YET_DUE_WEIGHT = 0.15
# Nearly all labelled synonyms are said in turn. This scales them to how often one is said out of turn.
OUT_OF_TURN_WEIGHT = 0.1


@dataclass
class Examples:
    """Of one case. A term spans several places, and only the best of them has to be recognised."""

    terms: list[np.ndarray] = field(default_factory=list)
    synonyms: list[np.ndarray] = field(default_factory=list)
    while_due: list[np.ndarray] = field(default_factory=list)
    not_yet_due: list[np.ndarray] = field(default_factory=list)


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


def all_examples(cases):
    """Each case with its deck's word lists, with its cards' names alone, and with any nouns as its cards."""
    deck = load_deck(DEFAULT_DECK)
    own = {card.id for card in deck.cards}
    # Under the same name, since the tellings are full of that deck's scenery.
    strangers = Deck(deck.name, tuple(card for card in load_deck("fairy-tale").cards if card.id not in own))
    listed, bare = Matcher(deck), Matcher(strangers)
    for case in cases:
        cards = find_cards(deck, [*case["pile"], *case["removed"]])
        yield case, examples(case, listed, cards)
        unaware = listed if case["deck"] == NAMES_ALONE else bare
        yield case, examples(case, unaware, [Card(card.id, card.name) for card in cards])
        if nouns := noun_case(case):
            yield case, examples(nouns, listed, find_cards(deck, nouns["pile"]))


def fit(found):
    def every(part):
        return [each for examples in found for each in getattr(examples, part)]

    due, early = np.array(every("while_due")), np.array(every("not_yet_due"))
    return {
        "tells": _network(every("terms"), 1, [(due, 1), (early, NOT_YET_DUE_WEIGHT)]),
        "names": _network(every("synonyms"), OUT_OF_TURN_WEIGHT, [(early, 1)]),
    }


def _network(terms, term_weight, negatives):
    """Several small networks side by side. Each learns from the places that the one before it liked best."""
    random = np.random.default_rng(0)
    rows = np.concatenate([rows for rows, _ in negatives])
    weights = np.concatenate([np.full(len(rows), float(weight)) for rows, weight in negatives])
    mean, spread = np.concatenate(terms).mean(axis=0), np.concatenate(terms).std(axis=0) + 0.05
    best, hardness, networks = np.array([term[-1] for term in terms]), np.zeros(len(rows)), []
    for seed in range(NETWORKS + 1):
        # Most negatives are easy. A sample of those stands for them all.
        chance = np.clip(hardness * 100, 0.05, 1)
        kept = random.random(len(rows)) < chance
        inputs = (np.concatenate([best, rows[kept]]) - mean) / spread
        labels = np.arange(len(inputs)) < len(best)
        sample_weight = np.concatenate([np.full(len(best), term_weight), (weights / chance)[kept]])
        network = MLPClassifier(
            (HIDDEN,), alpha=0.3, learning_rate_init=0.004, max_iter=30, random_state=seed
        )
        with warnings.catch_warnings(action="ignore"):
            network.fit(inputs, labels, sample_weight=sample_weight)
        networks.append(network)
        best = np.array(
            [term[network.predict_proba((term - mean) / spread)[:, 1].argmax()] for term in terms]
        )
        hardness = network.predict_proba((rows - mean) / spread)[:, 1]
    networks = networks[1:]
    first = np.hstack([network.coefs_[0] for network in networks]) / spread[:, None]
    return [
        first,
        np.concatenate([network.intercepts_[0] for network in networks]) - mean @ first,
        np.concatenate([network.coefs_[1][:, 0] for network in networks]) / NETWORKS,
        np.mean([network.intercepts_[1] for network in networks], axis=0),
    ]


def save(layers):
    rounded = {
        question: [part.astype(float).round(4).tolist() for part in parts]
        for question, parts in layers.items()
    }
    language_file("scorer.json").write_text(
        json.dumps({"fitted_on": scorer.FITTED_ON, "layers": rounded}, separators=(",", ":")) + "\n"
    )


def main():
    save(fit([found for _, found in all_examples(tellings("tuning"))]))
