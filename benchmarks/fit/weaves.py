"""Fits the scorer of a card's idea in a weave, on `sentences/weaves.txt` and the plain tuning rounds."""

import json

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.fit.classifiers import sentences
from benchmarks.weaves.measure import rounds
from voice_referee.cards.model import Deck
from voice_referee.games.tale_weavers import ideas
from voice_referee.games.tale_weavers.listener import windows_of
from voice_referee.hearing.words import typed_words
from voice_referee.judging.classifier import fitted_on
from voice_referee.judging.scoring.matcher import Matcher
from voice_referee.language.folders import language_file


def main():
    matcher, cases = Matcher(Deck("", ())), list(labelled())
    centring = {}
    if ideas.idea_settings().centred:
        matcher = ideas.Centred(matcher, centre_of(matcher, {text for _, text, _ in cases}))
        centring["centre"] = matcher.centre.astype(float).round(4).tolist()
    usual_card = matcher.embed(sorted({ideas.bare(card) for card, _, _ in cases})).mean(axis=0)
    signs = []
    for card, text, _ in cases:
        signs.append(ideas.Idea(matcher, card).signs(weaving(matcher, text), usual_card))
    model = LogisticRegression(C=30, max_iter=1000).fit(
        np.array([list(each.values()) for each in signs]), [told for _, _, told in cases]
    )
    stored = {
        "fitted_on": fitted_on(),
        "weights": dict(zip(signs[0], model.coef_[0].round(2).tolist(), strict=True)),
        "bias": round(model.intercept_[0], 2),
        "usual_card": usual_card.astype(float).round(4).tolist(),
        **centring,
    }
    path = language_file("ideas.json")
    path.write_text(json.dumps(stored, separators=(",", ":")) + "\n", "utf-8")


def weaving(matcher, text):
    story, words = ideas.Weaving(matcher), typed_words(text)
    story.add(words, list(windows_of(words, 0)))
    return story


def centre_of(matcher, texts):
    """The mean of the stretches and words that a card is compared with."""
    stories = [weaving(matcher, text) for text in sorted(texts)]
    words = {word: vector for story in stories for word, vector in story.of_words.items()}
    return np.mean([*(vector for story in stories for vector in story.of_windows), *words.values()], axis=0)


def labelled():
    """A card, a text, and whether it tells the card."""
    lines = [line.split(" | ") for line in sentences("weaves")]
    for number, (card, joke, miss) in enumerate(lines):
        yield from ((card, joke, True), (card, miss, False))
        if number % 2:
            yield card, lines[number - 7][1], False
    for case in rounds("tuning"):
        for pile in ("character", "setting"):
            yield case[pile], case["opening"]["text"], case["opening"][pile]
        for weave in case["weaves"]:
            yield weave["plot"], weave["text"], weave["kind"] in ("verbatim", "paraphrased")
