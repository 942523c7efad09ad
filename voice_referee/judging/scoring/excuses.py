"""What the words around a term say about it."""

import re
from collections.abc import Collection, Mapping, Sequence

from voice_referee.hearing.words import Word
from voice_referee.judging.scoring.lexicon import Mention, Tier
from voice_referee.judging.scoring.tokens import FILLERS, TokenisedText, read

WRONG_GUESSES_IN_A_LIST = 3
LONGEST_LIST = 30

_BEFORE_A_VERB = re.compile(r"i|we|they|he|she|will|'ll|would|'d|could|should|must|n't|let|please")
_AFTER_A_VERB = re.compile(r"an?|the|my|his|her|our|your|their|it|him|them|us|me|out|down|up|off")
_TAKES_BACK = re.compile(
    rf"(({'|'.join(FILLERS)}) )*"
    r"(no (wait|no|sorry|not|i mean|hang on|that|first)|(wait|hang on) (no|not)|i meant?|sorry|oops|"
    r"or rather|scratch that|not yet)\b"
)
_LIST_GLUE = FILLERS | {"a", "an", "the", "or", "maybe", "no"}


def is_verb(passage: TokenisedText, index: int) -> bool:
    """To say "we book a table" is to speak of no book."""
    tokens = passage.tokens
    before = tokens[index - 1].text if index and not tokens[index].marks_before else ""
    has_object = any(
        _AFTER_A_VERB.fullmatch(t.text) and not t.marks_before for t in tokens[index + 1 : index + 2]
    )
    return bool(_BEFORE_A_VERB.fullmatch(before)) or (before == "to" and has_object)


def takes_back(following: Sequence[Word]) -> bool:
    """Whether these words correct the one before them."""
    tokens = read(following[:6]).tokens
    bare_no = len(tokens) > 1 and tokens[0].text == "no" and "," in tokens[1].marks_before
    return bare_no or bool(_TAKES_BACK.match(" ".join(token.text for token in tokens)))


def is_fishing(
    passage: TokenisedText,
    mention: Mention,
    covering: Mapping[int, Sequence[Mention]],
    in_play: Collection[str],
) -> bool:
    """Whether the term ends a list of nothing but the names of cards, several of them not even in play."""
    wrong, index = 0, mention.first - 1
    earliest = max(0, mention.first - LONGEST_LIST)
    while index >= earliest:
        named = [each for each in covering[index] if each.tier > Tier.HINT]
        if named:
            wrong += all(each.card not in in_play for each in named)
            index = min(each.first for each in named) - 1
        elif passage.tokens[index].text in _LIST_GLUE:
            index -= 1
        else:
            break
    stands_alone = index < earliest or bool(passage.tokens[index + 1].marks_before)
    return wrong >= WRONG_GUESSES_IN_A_LIST and stands_alone
