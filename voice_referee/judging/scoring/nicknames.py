"""The names that a story gives to its things: "a parrot called Gerald"."""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from voice_referee.judging.scoring.capitals import is_proper_name
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.passages import TokenisedText
from voice_referee.language.sounds import in_dictionary

LONGEST = 4
FURTHEST = 28
"""Tokens after the thing."""
NEAR = 4
"""Tokens between the words that announce a name and the name."""


def nicknames_of(passage: TokenisedText, first: int, last: int, end: int) -> list[str]:
    """Of the term at those tokens. The next card's term begins at `end`."""
    after = range(last + 1, min(end, last + FURTHEST))
    name = _announced_afterwards(passage, after) or _announced(passage, last, after)
    name = name or _in_apposition(passage, after) or _before(passage, first)
    if not any(passage.tokens[at].is_content for at in name):
        return []
    # "Big Sandra" is soon just "Sandra".
    is_own = is_proper_name(passage, name[-1]) or not in_dictionary(passage.tokens[name[-1]].text)
    return [passage.quote(name[0], name[-1]), *[passage.quote(name[-1], name[-1])] * is_own]


def _announced(passage: TokenisedText, last: int, after: Sequence[int]) -> list[int]:
    """ "A parrot, and we call him Gerald"."""
    tokens = passage.tokens
    text = passage.text.lower().replace("\u2019", "'")[: tokens[max([last, *after])].characters[1]]
    if not (naming := re.compile(cues().naming).search(text, tokens[last].characters[1])):
        return []
    after = [at for at in after if tokens[at].characters[0] >= naming.end()]
    after = list(takewhile(lambda at: not tokens[at].opens_sentence, after))
    names = (_run(passage, after[skipped:], proper=True) for skipped in range(NEAR + 1))
    plain = [at for at in after[:2] if tokens[at].is_content][:1]
    return next(filter(None, names), []) or _run(
        passage, after[after.index(plain[0]) :] if plain else [], proper=False
    )


def _announced_afterwards(passage: TokenisedText, after: Sequence[int]) -> list[int]:
    """Where the verb ends its clause: "a parrot that Gerald is called"."""
    tokens = passage.tokens
    after = list(takewhile(lambda at: not tokens[at].opens_sentence, after))
    for place, verb in enumerate(after):
        if tokens[verb].text in cues().naming_afterwards and not tokens[verb].marks_before:
            name = sorted(takewhile(lambda at: tokens[at].is_content, reversed(after[:place])))[-LONGEST:]
            if passage.has_capitals:
                name = list(dropwhile(lambda at: passage.quote(at, at).islower(), name))
            if name and not any(
                token.is_content for token in tokens[verb + 1 : verb + 2] if not token.marks_before
            ):
                return name
    return []


def _in_apposition(passage: TokenisedText, after: Sequence[int]) -> list[int]:
    """ "My wooden leg, dear old Mildred", "a shark, so he's Turkey Teeth": a name that ends a clause."""
    tokens = passage.tokens
    after = list(takewhile(lambda at: not tokens[at].opens_sentence, after))
    for place, start in enumerate(after):
        if name := _run(passage, after[place:], proper=True):
            following = tokens[name[-1] + 1 : name[-1] + 2]
            ends_clause = all(token.marks_before or token.opens_line for token in following)
            before = [tokens[at] for at in after[:place] if not tokens[at].is_content]
            links = [token.text for token in before if token.text not in cues().determiners]
            is_same_thing = links[-1] in cues().copulas if links else place < NEAR
            # A copula's "'s" leaves no token.
            is_same_thing |= bool(
                re.search(cues().contracted_copula, passage.text[: tokens[start].characters[0]][-20:])
            )
            is_name = not cues().nouns_have_capitals or any(is_proper_name(passage, at) for at in name)
            if ends_clause and is_same_thing and is_name:
                return name
    return []


def _before(passage: TokenisedText, first: int) -> list[int]:
    """ "Gerald the parrot"."""
    tokens = passage.tokens
    for link in range(first - 1, max(0, first - 3), -1):
        if tokens[link].text in cues().definite and not tokens[link].opens_sentence:
            name = takewhile(lambda at: is_proper_name(passage, at), range(link - 1, -1, -1))
            return sorted(name)[-LONGEST:]
    return []


def _run(passage: TokenisedText, places: Sequence[int], *, proper: bool) -> list[int]:
    def belongs(at: int) -> bool:
        token = passage.tokens[at]
        is_word = passage.quote(at, at).istitle() and len(token.text) > 1 if proper else token.is_content
        return is_word and (at == places[0] or not (token.marks_before or token.opens_line))

    return list(takewhile(belongs, places))[:LONGEST]
