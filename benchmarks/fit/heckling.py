"""Fits `judging.speakers.heckling` on tuning tellings with several heckles each, as Whisper hears them."""

import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.cases import spread
from benchmarks.hecklers import chosen_cases
from benchmarks.heckles import OVER_SPEECH, heckled
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.hearing.engines import open_engine
from voice_referee.judging.expecting import expected_terms
from voice_referee.judging.scoring.embeddings import Embedder
from voice_referee.judging.scoring.matcher import Matcher
from voice_referee.judging.speakers import heckling
from voice_referee.judging.speakers.attribution import NO_FOUL, Speakers

TELLINGS = {False: 54, True: 15}
"""By whether the heckler breaks into sentences."""
SECONDS_A_HECKLE = 7
MOST_HECKLES = 4
FAR_EVERY = 3
SLACK_SECONDS = 0.15


def main(corpus: Path, shared: Path) -> None:
    found = list(labelled_signs(corpus, shared))
    weights = {}
    for name, is_punctuated in (("punctuated", True), ("bare", False)):
        own = [(signs.features(), label) for signs, label in found if signs.is_punctuated == is_punctuated]
        rows = np.array([list(features.values()) for features, _ in own], float)
        labels = np.array([label for _, label in own])
        model = LogisticRegression(C=1, max_iter=1000).fit(rows[:, 1:], labels)
        fitted = np.append(model.intercept_, model.coef_).round(2).tolist()
        weights[name] = dict(zip(own[0][0], fitted, strict=True))
        taken = model.predict_proba(rows[:, 1:])[:, 1] >= NO_FOUL
        print(
            f"{name}: taken for heckles are {taken[labels].mean():.0%} of {labels.sum()} heckled terms "
            f"and {taken[~labels].mean():.1%} of {(~labels).sum()} of the storytellers' own"
        )
    heckling.FITTED.write_text(json.dumps(weights, indent=1) + "\n", "utf-8")


def labelled_signs(corpus, shared):
    """Each term is seen when it has just been said and a few words later, with and without punctuation."""
    deck, engine = load_deck(), open_engine(live=False, careful=False)
    matcher = Matcher(deck, Embedder())
    for mixed in _tellings(corpus, shared):
        cards = find_cards(deck, [*mixed.case["pile"], *mixed.case["removed"]])
        engine.reset()
        engine.expect(expected_terms(cards))
        words = [*engine.hear(mixed.samples).committed, *engine.flush().committed]
        bare = [replace(word, text=re.sub(r"[^\w']", "", word.text.lower())) for word in words]
        finder = matcher.evidence_finder(cards)
        for written in (words, bare):
            speakers = Speakers(engine, None, begun=True)
            for term in finder.weigh(written, spoken=True):
                if (label := _is_heckled(term, mixed)) is None:
                    continue
                said = sum(word.middle <= term.end for word in written)
                speakers.learn(written[: max(0, said - 2)])
                for known in (written[:said], written[: said + 6]):
                    if known and (signs := speakers.signs(term, known)):
                        yield signs, label


def _tellings(corpus, shared):
    cases = chosen_cases(corpus, "tuning", to_fit=True)
    for breaks_in, limit in TELLINGS.items():
        for number, case in enumerate(spread(cases, limit)):
            room = "quiet" if number % FAR_EVERY else "table"
            count = min(round(case["seconds"] / SECONDS_A_HECKLE), MOST_HECKLES)
            yield heckled(case, number, room, shared, count=count, breaks_in=breaks_in)


def _is_heckled(term, mixed):
    """None where two voices spoke and the term is neither's."""

    def near(start, end):
        return start - SLACK_SECONDS < term.end and term.end - 2 * SLACK_SECONDS < end

    if any(
        own["card"] == term.card and near(own["start"], own["end"]) for own in mixed.case["gold"]["terms"]
    ):
        return False
    heckles = [each for each in mixed.heckles if near(each.start, each.end)]
    return any(each.card == term.card or each.place != OVER_SPEECH for each in heckles) or (
        None if heckles else False
    )
