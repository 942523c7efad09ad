"""Splits a word that is written as one into its first parts and the noun that it ends in."""

import re
from dataclasses import dataclass

from voice_referee.language.current import per_language
from voice_referee.language.diminutives import base_of
from voice_referee.language.entries import (
    FIRST_PARTS,
    FirstPart,
    Noun,
    listed_first_part,
    listed_lemmas,
    listed_noun,
    listed_nouns,
)
from voice_referee.language.folders import language_data
from voice_referee.language.tables import has_table

SHORTEST_PART = 2
LONGEST_WORD = 60
COST_OF_A_PART = 100
"""More than any word's commonness, so that the split with the fewest parts wins."""
SHORT = 4
LEAST_COMMONNESS_IF_SHORT = 28
"""Many a word ends by chance in some short, rare noun."""


@dataclass(frozen=True)
class Compound:
    front: str
    last: str
    """Together they spell the word."""
    modifiers: tuple[str, ...]
    """The lemmas of the front's parts."""
    heads: tuple[str, ...]
    """The nouns that the last part may be a form of, the likeliest first."""


@per_language(20_000)
def split(word: str) -> Compound | None:
    if not has_table(FIRST_PARTS) or len(word) > LONGEST_WORD:
        return None
    wholes = listed_nouns(word)
    if (listed_lemmas(word) and not wholes) or re.search(language_data("forms.toml")["no_compound"], word):
        return None
    found = []
    for at in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
        front, last = word[:at], word[at:]
        if (parts := _first_parts(front)) and (heads := _heads(front, last, wholes)):
            likelihood = _likelihood(parts) + next(iter(heads.values())).commonness
            found.append((likelihood, Compound(front, last, tuple(p.lemma for p in parts), tuple(heads))))
    return max(found, key=lambda each: each[0])[1] if found else None


def _heads(front: str, last: str, wholes: dict[str, Noun]) -> dict[str, Noun]:
    nouns = listed_nouns(last)
    if not nouns and (base := base_of(last)):
        return listed_nouns(base)
    return {
        lemma: noun
        for lemma, noun in nouns.items()
        if _may_be_last(lemma, noun) and (not wholes or _agree(listed_noun(front + lemma), noun))
    }


def _may_be_last(lemma: str, noun: Noun) -> bool:
    rules = language_data("forms.toml")
    if len(lemma) < SHORT:
        return lemma in rules["short_last_parts"].split()
    is_rare = len(lemma) == SHORT and noun.commonness < LEAST_COMMONNESS_IF_SHORT
    return not is_rare and lemma not in rules["no_last_parts"].split()


def _agree(whole: Noun | None, head: Noun) -> bool:
    """A compound has the gender of its last part, which a word that only ends alike seldom has."""
    return whole is not None and not set(whole.genders).isdisjoint(head.genders)


@per_language(20_000)
def _first_parts(front: str) -> tuple[FirstPart, ...]:
    if part := listed_first_part(front):
        return (part,)
    # Pieces of two or three letters, strung together, would spell nearly anything.
    ways = [
        (*before, part)
        for at in range(2 * SHORTEST_PART, len(front) - 2 * SHORTEST_PART + 1)
        if (part := listed_first_part(front[at:])) and (before := _first_parts(front[:at]))
    ]
    return max(ways, key=_likelihood, default=())


def _likelihood(parts: tuple[FirstPart, ...]) -> int:
    return sum(part.commonness - COST_OF_A_PART for part in parts)
