"""What the words around a term say about it."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from voice_referee.judging.lexicon import Mention, Tier
from voice_referee.judging.tokens import FILLERS, Passage

WRONG_GUESSES_IN_A_LIST = 3

_BEFORE_A_VERB = re.compile(
    r"(^| )(i|we|they|he|she|will|'ll|would|'d|could|should|must|n't|gonna|let|please)$"
)
_TAKES_BACK = re.compile(
    r"(("
    + "|".join(FILLERS)
    + r") )*(no wait|wait no|no no|no sorry|no not|no i mean|i mean|i meant|sorry|oops|"
    r"or rather|scratch that|hang on no|not yet|no hang on|wait not|no that|no first)\b"
)
_LIST_GLUE = FILLERS | {"a", "an", "the", "or", "maybe", "no"}


class Excuse(Enum):
    VERB = auto()
    """ "We anchor here" speaks of no anchor."""
    CORRECTED = auto()


def excuse_for(passage: Passage, first: int, last: int) -> Excuse | None:
    tokens = passage.tokens
    following = tokens[last + 1 : last + 7]
    words = " ".join(token.text for token in following)
    bare_no = len(following) > 1 and following[0].text == "no" and "," in following[1].marks_before
    if _TAKES_BACK.match(words) or bare_no:
        return Excuse.CORRECTED
    before = tokens[first - 1].text if first and not tokens[first].marks_before else ""
    takes_object = bool(following) and not following[0].marks_before and following[0].text in _OBJECTS
    if first == last and (_BEFORE_A_VERB.search(before) or (before == "to" and takes_object)):
        return Excuse.VERB
    return None


_OBJECTS = frozenset("a an the my his her our your their it him them us me out down up off".split())


def is_fishing(
    passage: Passage, mention: Mention, mentions: Sequence[Mention], in_play: Sequence[str]
) -> bool:
    """Whether the term ends a sentence that is nothing but the names of cards, most of them not even in play."""
    wrong, index = 0, mention.first - 1
    while index >= 0:
        named = [each for each in mentions if each.last == index and each.tier > Tier.HINT]
        if named:
            wrong += all(each.card not in in_play for each in named)
            index = min(each.first for each in named) - 1
        elif passage.tokens[index].text in _LIST_GLUE:
            index -= 1
        else:
            break
    is_whole_sentence = index < 0 or bool(passage.tokens[index + 1].marks_before)
    return wrong >= WRONG_GUESSES_IN_A_LIST and is_whole_sentence
