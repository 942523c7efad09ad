"""Fits the classifiers of a wish to stop and of a wish to go on, against stories and people's table talk."""

import re

from benchmarks.cases import tellings
from benchmarks.commands.people import lines_of_people
from benchmarks.fit.answers import example, labelled, padded
from benchmarks.fit.classifiers import Example, fit, sentences
from benchmarks.games.kits import kits
from voice_referee.hearing.words import typed_words
from voice_referee.talk.tokens import ends_sentence
from voice_referee.talk.wishes import wish_starts, wish_wording

WISH_WEIGHT = 4.0
VARIANTS = 2
ENOUGH_PEOPLE = 2000
"""With fewer lines by people, the stories of the tuning games stand in."""


def main(shared, people=None):
    people = people or lines_of_people(shared, "tuning")
    said = written("story", "aside", "chat", "stall", "vague")
    told = [case["text"] for case in tellings("tuning")[::3]]
    if len(people) < ENOUGH_PEOPLE:
        cards = [card for kit in kits("tuning") for card in kit.cards.values()]
        told += [line for card in cards for line in (card.first, *card.again, card.chatter)]
    answers = [line for kind in ("give_up", "doubt") for line in labelled(kind)["no"]]
    stops, near = varied("break", "break-more"), varied("no-break")
    back, not_back = varied("back"), varied("not-back")

    others = [each for line in (*said, *told, *people, *answers, *back) for each in endings(line)]
    others += [wish(typed_words(line), "other", WISH_WEIGHT) for line in near]
    wishes = [wish(typed_words(line), "break", WISH_WEIGHT) for line in stops]
    fit("break", [*wishes, *dict.fromkeys(others)], looseness=2.0, meaning_scale=2.5)

    talk = [part for line in (*people, *said[::3], *stops) for part in re.split(r"(?<=[.!?])\s+", line)]
    others = [example(line, "other") for line in dict.fromkeys(talk)]
    others += [example(line, "other", WISH_WEIGHT) for line in not_back]
    wishes = [example(line, "back", 2 * WISH_WEIGHT) for line in back]
    fit("back", [*wishes, *others], looseness=3.0, meaning_scale=3.0)


def written(*names):
    return [re.sub(r"[][]", "", line) for name in names for line in sentences(name)]


def varied(*names):
    lines = written(*names)
    return [*lines, *padded([line.rstrip(".!") for line in lines], "break-padding", VARIANTS)]


def endings(line):
    """All that would be weighed as a wish, were the line said in play."""
    words = typed_words(line)
    for end in {len(words), *(at for at, word in enumerate(words, 1) if ends_sentence(word))}:
        for start in wish_starts(words[:end]):
            yield wish(words[start:end], "other")


def wish(words, label, weight=1.0):
    wording = wish_wording(words)
    return Example(wording.text, wording.cues, label, weight)
