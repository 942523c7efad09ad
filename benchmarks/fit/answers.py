"""Fits a classifier of answers for each kind of question."""

import random
import re

from benchmarks.cases import material
from benchmarks.fit.classifiers import Example, fit, sentences
from voice_referee.hearing.words import typed_words
from voice_referee.talk.wording import wording_of
from voice_referee.talk.yes_or_no import FITTED_KINDS

PAIRS = 300
"""People say two things at once, so lines of one meaning are also joined."""


def main():
    story = [re.sub(r"[][]", "", line) for line in sentences("story")[::2]]
    for kind in FITTED_KINDS:
        lines = {**labelled(kind), "story": story}
        examples = [example(line, label) for label, some in lines.items() for line in some]
        chance = random.Random(0)
        for label in ("yes", "no", "unclear"):
            examples += [example(line, label) for line in padded(lines[label], "answer-padding")]
            pairs = (chance.sample(lines[label], 2) for _ in range(PAIRS))
            examples += [example(", ".join(pair), label, 0.5) for pair in pairs]
        fit(f"answer-{kind}", examples, looseness=3.0, meaning_scale=3.0)


def labelled(kind, name="answers"):
    lines, label = {"yes": [], "no": [], "unclear": [], "-": []}, "-"
    for line in sentences(name):
        if line.startswith("["):
            labels = dict(pair.split("=") for pair in line.strip("[]").split())
            label = labels.get(kind, labels.get("all", "-"))
        else:
            lines[label].append(line)
    del lines["-"]
    return lines


def padded(lines, name, variants=1):
    """The lines with small words that change nothing, if the language lists such words."""
    if not material("sentences", f"{name}.txt").exists():
        return
    rules = [rule.split(" > ") for rule in sentences(name)]
    for line in lines:
        chance = random.Random(line)  # So that a new line changes no other's variants.
        for _ in range(variants):
            pattern, ways = chance.choice([rule for rule in rules if re.search(rule[0], line)])
            way = chance.choice(ways.split("|"))
            yield re.sub(pattern, f" {way} ", line, count=1).replace(" ,", ",")


def example(text, label, weight=1.0):
    wording = wording_of(typed_words(text))
    return Example(wording.text, wording.cues, label, weight)
