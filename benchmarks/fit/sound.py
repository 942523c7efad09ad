"""Fits each Whisper model's term scores, and the odds that the story gives a guess.

A guess is right if its card was told there with that term. Terms that the transcript has are left out.
"""

import math
import re
from collections import defaultdict

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.cases import spoken_cases, spread
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, seconds
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.hearing.whisper.guessing import ExpectedTerms, fit_terms
from voice_referee.hearing.whisper.model import WhisperModel
from voice_referee.hearing.whisper.transcript import transcribe
from voice_referee.judging.expecting import expected_terms
from voice_referee.judging.ordered.telling import SOON
from voice_referee.judging.scoring.guesses import WHEN_DUE
from voice_referee.store import catalog, hub

WINDOW_SECONDS = 6
MODELS = {"quick": (catalog.quick_whisper, 170), "careful": (catalog.careful_whisper, 60)}
"""Each with the number of tellings that it hears across the table. It hears half as many in quiet."""
PRIORS = ("synonym", "hint", "out of turn")
SLACK = 0.4


def letters(text):
    """Without the "s" that ends plurals and genitives."""
    return re.sub(r"[\W\d_]", "", text.lower()).rstrip("s")


def trials(model, deck, case):
    """For each card and place: the features of each way to put it there, and whether it was told."""
    samples, told = read_audio(case["audio"]), case["gold"]["terms"]
    pile, removed = find_cards(deck, case["pile"]), find_cards(deck, case["removed"])
    grouped = defaultdict(list)
    for start in range(0, int(seconds(samples)) - 1, WINDOW_SECONDS):
        window = samples[start * SAMPLE_RATE :][: WINDOW_SECONDS * SAMPLE_RATE]
        decoder = model.listen(window)
        transcript = transcribe(decoder, seconds(window), seconds(window) - 0.3)
        words, first = transcript.words, sum(term["end"] < start for term in told)
        terms = expected_terms(pile[first : first + SOON], [*pile[first + SOON :], *removed])
        for fit in fit_terms(decoder, transcript, ExpectedTerms(model, terms)):
            if fit.first_word == 0 or fit.last_word == len(words) - 1:
                continue
            begins, ends = start + words[fit.first_word].start, start + words[fit.last_word].end
            due = pile[sum(term["end"] < begins + 0.1 for term in told) :][:1]
            near = letters(
                "".join(w.text for w in words if begins - SLACK < start + w.end < ends + 2 * SLACK)
            )
            for card in (card for card in (*pile, *removed) if fit.term in expected_terms([card])):
                there = (t for t in told if t["card"] == card.id and t["start"] < ends and begins < t["end"])
                said = letters(next(there, {"term": ""})["term"])
                if not said or (letters(fit.term) in said and said not in near):
                    priors = (fit.term in card.terms, fit.term in card.hints, not said and card not in due)
                    place = card.id if said else (card.id, begins)
                    grouped[place, bool(said)].append(fit.features() | dict(zip(PRIORS, priors, strict=True)))
    return [(ways, was_told) for (_, was_told), ways in grouped.items()]


def fit(found, weights):
    names = list(found[0][0][0])
    for _ in range(3):
        best = [
            max(ways, key=lambda way: sum(weights.get(name, 0) * way[name] for name in names))
            for ways, _ in found
        ]
        regression = LogisticRegression(C=10, fit_intercept=False, max_iter=2000)
        regression.fit([list(way.values()) for way in best], [was_told for _, was_told in found])
        weights |= zip(names, regression.coef_[0], strict=True)
    return weights


def main(corpus):
    deck, rooms = load_deck(), [spoken_cases(corpus, "tuning", room) for room in ("table", "quiet")]
    for role, (entry, count) in MODELS.items():
        model = WhisperModel(hub.fetch(entry()), role, threads=2)
        cases = [*spread(rooms[0], count), *spread(rooms[1], count // 2)]
        found = [trial for case in cases for trial in trials(model, deck, case)]
        weights = fit(found, dict(model.term_weights))
        weights["constant"] -= math.log(WHEN_DUE)
        print(
            f"[term_weights.{role}]",
            *(f"{name} = {weights[name]:.2f}" for name in model.term_weights),
            sep="\n",
        )
        print("# odds:", {name: float(np.exp(weights[name]).round(3)) for name in PRIORS}, flush=True)
