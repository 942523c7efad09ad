"""How likely some words are a wish to stop, or a wish to go on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from voice_referee.hearing.words import Word
from voice_referee.judging.classifier import classifier
from voice_referee.language.current import per_language
from voice_referee.language.folders import language_data
from voice_referee.language.word_lists import WordLists, WordSet
from voice_referee.talk.meaning import Embed
from voice_referee.talk.tokens import ends_clause, ends_sentence, plain
from voice_referee.talk.wording import Wording, wording_of
from voice_referee.talk.yes_or_no import answer_words

LIKELY_WISH = 0.55
SURE_RETURN = 0.85
WORTH_EMBEDDING = 0.001
"""The chance by wording alone. Most of a story stays below it, and so does not wait for the model."""
LONGEST_WISH = 24


class BreakWords(WordLists, frozen=True):
    sure: float
    """The chance from which a wish stops the game at once. It depends on the language's fit."""
    halts: WordSet
    """With one of these, a wish to stop may break into a sentence."""
    kinds: dict[str, WordSet]
    """Which of these kinds of word a sentence holds is a cue."""


@per_language()
def break_words() -> BreakWords:
    return BreakWords.model_validate(language_data("breaks.toml"))


def sure_wish() -> float:
    return break_words().sure


@dataclass(frozen=True)
class Wish:
    start: int = 0
    chance: float = 0.0


def wish_to_stop(words: Sequence[Word], embed: Embed) -> Wish:
    """The likeliest that ends with these words."""
    wishes = (Wish(at, _chance("break", wish_wording(words[at:]), embed)) for at in wish_starts(words))
    return max(wishes, key=lambda wish: wish.chance, default=Wish())


def wish_to_go_on(words: Sequence[Word], embed: Embed) -> float:
    return _chance("back", wording_of(words), embed) if len(words) <= LONGEST_WISH else 0.0


def wish_starts(words: Sequence[Word]) -> Iterator[int]:
    """Where a wish may begin. What someone in the story says is none."""
    quoted = False
    for at, word in enumerate(words):
        text, before = "".join(plain(word.text)), words[at - 1] if at else None
        if before and ends_sentence(before):
            quoted = False
        opens = not before or ends_clause(before) or text in break_words().halts
        if opens and not quoted and len(words) - at <= LONGEST_WISH:
            yield at
        quoted |= text in answer_words().quoting


def wish_wording(words: Sequence[Word]) -> Wording:
    wording = wording_of(words)
    tokens = wording.text.split()
    kinds = [kind for kind, listed in break_words().kinds.items() if not listed.isdisjoint(tokens)]
    cues = {"#" + "+".join(kinds), *(f"#has-{kind}" for kind in kinds)}
    if not answer_words().quoting.isdisjoint(tokens):
        cues.add("#quoting")
    return replace(wording, cues=wording.cues | cues)


def _chance(label: str, wording: Wording, embed: Embed) -> float:
    fitted = classifier(label)
    if fitted.chances(np.zeros(len(fitted.of_meaning), np.float32), wording.cues)[label] < WORTH_EMBEDDING:
        return 0.0
    return wording.chances(fitted, embed)[label]
