"""Tries that name no one thing: a row of guesses, or a broad kind."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.lexicon import Mention, Tier
from voice_referee.judging.scoring.passages import TokenisedText
from voice_referee.language import wordnet
from voice_referee.language.tokens import hesitations

WRONG_GUESSES_IN_A_LIST = 3
LONGEST_LIST = 30
LONGEST_GUESS = 2
"""In words of substance."""
A_THING = 0.3

Covering = Mapping[int, Sequence[Mention]]
"""The mentions that each token is part of."""


def is_fishing(
    passage: TokenisedText, mention: Mention, covering: Covering, in_play: Collection[str]
) -> bool:
    """ "A whale or a shark", "A whale? A shark? A crab?", or a long list of things that are not in play."""
    sides = list(_guesses(passage, mention.first, -1)), list(_guesses(passage, mention.last, 1))
    guesses = [*sides[0], *sides[1]]
    # Two words for one card are one guess.
    others = [
        at
        for at, _ in guesses
        if all(each.card != mention.card or each.tier is Tier.HINT for each in covering[at])
    ]
    others = [at for at in others if covering[at] or wordnet.kin(passage.tokens[at].noun).is_thing >= A_THING]
    cards = {each.card for at in others for each in covering[at] if each.tier > Tier.HINT}
    is_chosen = any(is_choice for side in sides for _, is_choice in side[:1])
    if is_chosen or (len(others) >= WRONG_GUESSES_IN_A_LIST and any(is_choice for _, is_choice in guesses)):
        return len(others) + bool(cards) >= 2
    after = max([mention.last, *others]) + 1
    is_summed_up = any(token.text in cues().before_last_item for token in passage.tokens[after : after + 1])
    is_list = len(others) >= WRONG_GUESSES_IN_A_LIST and cards.isdisjoint(in_play) and not is_summed_up
    return is_list or _ends_bare_list(passage, mention, covering, in_play)


def is_broad_kind(passage: TokenisedText, last: int) -> bool:
    """ "Some insect" is one. "The insect", "a stinging insect" and "an insect that stings" are not."""
    tokens, words = passage.tokens, cues()
    if tokens[last].noun not in words.broad_kinds:
        return False
    following = next((token for token in tokens[last + 1 : last + 2] if not token.opens_sentence), None)
    if following and following.text in words.narrowing:
        return False
    return last == 0 or bool(tokens[last].marks_before) or tokens[last - 1].text in words.before_any_kind


def _guesses(passage: TokenisedText, edge: int, step: int) -> Iterator[tuple[int, bool]]:
    """The short items of a list, outwards from that token, each with whether it is joined on as a choice."""
    tokens, glue = passage.tokens, hesitations() | cues().between_guesses
    at = edge + step
    for _ in range(LONGEST_LIST):
        marks, is_choice = "", False
        while 0 <= at < len(tokens):
            marks += tokens[max(at, at - step)].marks_before
            if tokens[at].text not in glue:
                break
            is_choice |= tokens[at].text in cues().choices
            at += step
        is_choice |= "?" in marks
        if (
            not (0 <= at < len(tokens) and tokens[at].is_content and (is_choice or {",", "!"} & set(marks)))
            or "." in marks
        ):
            return
        start, at = at, at + step
        while 0 <= at < len(tokens) and tokens[at].is_content and not tokens[max(at, at - step)].marks_before:
            at += step
        goes_on = (
            step > 0 and at < len(tokens) and not tokens[at].marks_before and tokens[at].text not in glue
        )
        if (goes_on and not is_choice) or (step > 0 and at - start > LONGEST_GUESS):
            return
        yield max(start, at - step), is_choice


def _ends_bare_list(
    passage: TokenisedText,
    mention: Mention,
    covering: Covering,
    in_play: Collection[str],
) -> bool:
    """Whether the term ends a list of nothing but the names of cards, several of them not even in play."""
    wrong, index = 0, mention.first - 1
    glue = hesitations() | cues().between_guesses
    earliest = max(0, mention.first - LONGEST_LIST)
    while index >= earliest:
        named = [each for each in covering[index] if each.tier > Tier.HINT]
        if named:
            wrong += all(each.card not in in_play for each in named)
            index = min(each.first for each in named) - 1
        elif passage.tokens[index].text in glue:
            index -= 1
        else:
            break
    stands_alone = index < earliest or bool(passage.tokens[index + 1].marks_before)
    return wrong >= WRONG_GUESSES_IN_A_LIST and stands_alone
