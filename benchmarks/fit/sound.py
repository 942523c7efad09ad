"""Fits hearing/whisper/guessing.py: how likely a term was said where Whisper wrote something else.

Every noun of a telling stands in for a card that is told, and as many nouns of other tellings for cards that
are not.
"""

import random
import re
from collections import defaultdict

import numpy as np
from rapidfuzz.distance import Levenshtein
from sklearn.linear_model import LogisticRegression

from benchmarks.cases import spoken_cases, spread
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, seconds
from voice_referee.hearing.whisper.guessing import WEIGHTS, ExpectedTerms, fit_terms
from voice_referee.hearing.whisper.model import WhisperModel
from voice_referee.hearing.whisper.transcript import transcribe
from voice_referee.language import wordnet
from voice_referee.language.tokens import pipeline
from voice_referee.store import catalog, hub

WINDOW = 7 * SAMPLE_RATE
CASES = 50


def words_of(text):
    return re.findall(r"[a-z']+", text.lower())


def nouns_of(case):
    words = set(words_of(case["gold"]["transcript"])) - pipeline().Defaults.stop_words
    return sorted(word for word in words if wordnet.kin(word).noun_share > 0.6)


def trials(model, case, terms):
    """For each term and place: the features of each way to put it there, and whether it was said."""
    samples, expected = read_audio(case["audio"]), ExpectedTerms(model, terms)
    heard, fits = [], []
    for start in range(0, len(samples) - SAMPLE_RATE, WINDOW):
        window = samples[start : start + WINDOW]
        decoder = model.listen(window)
        transcript = transcribe(decoder, seconds(window), seconds(window) - 0.3)
        inner = range(1, len(transcript.words) - 1)
        found = fit_terms(decoder, transcript, expected)
        fits += [(len(heard), fit) for fit in found if fit.last_word in inner]
        heard += ["".join(words_of(word.text)) for word in transcript.words]
    said = words_of(case["gold"]["transcript"])
    near = defaultdict(set)
    for step in Levenshtein.opcodes(heard, said):
        for place in range(step.src_start, step.src_end):
            middle = min(step.dest_start + place - step.src_start, step.dest_end)
            near[place].update(range(max(0, middle - 2), min(len(said), middle + 3)))
    grouped = defaultdict(list)
    for offset, fit in fits:
        place = offset + fit.first_word
        if fit.term not in heard[max(0, place - 2) : place + 4]:
            true_place = next((index for index in near[place] if said[index] == fit.term), None)
            grouped[fit.term, true_place is not None, true_place or place].append(fit.features())
    return [(np.array(features), was_said) for (_, was_said, _), features in grouped.items()]


def collect(corpus):
    model = WhisperModel(hub.fetch(catalog.quick_whisper()), threads=1)
    cases = spread(spoken_cases(corpus, "tuning", "party"), CASES)
    every_noun = sorted({noun for case in cases for noun in nouns_of(case)})
    chance = random.Random(0)
    for case in cases:
        yield from trials(model, case, [*nouns_of(case), *chance.sample(every_noun, len(nouns_of(case)))])


def fit(found):
    weights = np.array(WEIGHTS)
    for _ in range(3):
        rows = [features[(features @ weights).argmax()] for features, _ in found]
        regression = LogisticRegression(C=10, fit_intercept=False, max_iter=1000)
        weights = regression.fit(rows, [was_said for _, was_said in found]).coef_[0]
    return weights


def main(corpus):
    print("WEIGHTS =", tuple(fit(list(collect(corpus))).round(2).tolist()))
