"""The forms of a word: its lemmas, its plural, and the parts of a compound."""

import re

from voice_referee.language.compounds import split
from voice_referee.language.current import per_language
from voice_referee.language.diminutives import base_of
from voice_referee.language.entries import DECLENSIONS, listed_lemmas, listed_nouns
from voice_referee.language.folders import language_data
from voice_referee.language.genders import plural_of
from voice_referee.language.spelling import as_token
from voice_referee.language.tables import has_table


@per_language(10_000)
def lemmas(word: str) -> frozenset[str]:
    """The word itself, and all that it may be a form of."""
    return frozenset({word, *_entry(word)})


@per_language(20_000)
def noun_and_verb(word: str) -> tuple[str, str]:
    """The word as a singular noun and as a plain verb. Where it can be neither, it stays as it is."""
    noun, verb, *_ = _entry(word) or (re.sub(_rule("plural_ending"), "", word), word)
    return noun, verb


def is_noun(word: str) -> bool:
    """Whether it can be a noun's form, as far as the language has a table of declensions."""
    word = as_token(word)
    return bool(listed_nouns(word) or base_of(word) or split(word))


@per_language(20_000)
def heads(word: str) -> tuple[str, ...]:
    """The singular nouns that a compound ends in and so is a kind of, the longest first."""
    if not (compound := split(as_token(word))):
        return ()
    nouns = (noun for head in compound.heads for noun in (base_of(head), head) if noun)
    return tuple(dict.fromkeys((*nouns, *heads(compound.last))))


@per_language(20_000)
def modifiers(word: str) -> tuple[str, ...]:
    """The lemmas of a compound's other parts, and of their parts in turn."""
    if not (compound := split(as_token(word))):
        return ()
    parts = (each for part in compound.modifiers for each in (part, *_parts_of(part, word)))
    return tuple(dict.fromkeys((*parts, *modifiers(compound.last))))


def without_plural(word: str) -> str:
    """Quick and rough: what is left need not be a word."""
    if not has_table(DECLENSIONS):
        return re.sub(_rule("rough_plural_ending"), "", word)
    token = as_token(word)
    return word if token in listed_nouns(token) or (noun := noun_and_verb(token)[0]) == token else noun


def unclipped(word: str) -> str:
    """With the ending that casual speech drops, as in "runnin'". The result need not be a word."""
    return re.sub(_rule("clipped_ending"), _rule("full_ending"), word)


def plurals(name: str) -> tuple[str, ...]:
    if has_table(DECLENSIONS):
        return (plural,) if (plural := plural_of(name)) and plural != name else ()
    return () if re.search(_rule("has_no_plural"), name.lower()) else (_rule("plural").format(name),)


def _parts_of(part: str, word: str) -> tuple[str, ...]:
    return (*modifiers(part), *heads(part)) if len(part) < len(word) else ()


def _entry(word: str) -> list[str]:
    word = as_token(word) if has_table(DECLENSIONS) else word
    known = listed_lemmas(word)
    if base := base_of(word):
        return [base, word, *known]
    if not known and (compound := split(word)):
        noun, *others = (compound.front + head for head in compound.heads)
        return [compound.front + (base_of(compound.heads[0]) or compound.heads[0]), word, noun, *others]
    return known


def _rule(name: str) -> str:
    return str(language_data("forms.toml")[name])
