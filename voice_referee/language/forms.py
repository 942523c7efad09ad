"""The forms of a word: its lemmas and its plural."""

import re

from voice_referee.language.current import per_language
from voice_referee.language.folders import language_data
from voice_referee.language.tables import look_up


@per_language(10_000)
def lemmas(word: str) -> frozenset[str]:
    """The word itself, and all that it may be a form of."""
    return frozenset({word, *_entry(word)})


@per_language(20_000)
def noun_and_verb(word: str) -> tuple[str, str]:
    """The word as a singular noun and as a plain verb. Where it can be neither, it stays as it is."""
    noun, verb, *_ = _entry(word) or (re.sub(_rule("plural_ending"), "", word), word)
    return noun, verb


def without_plural(word: str) -> str:
    """Quick and rough: what is left need not be a word."""
    return re.sub(_rule("rough_plural_ending"), "", word)


def unclipped(word: str) -> str:
    """With the ending that casual speech drops, as in "runnin'". The result need not be a word."""
    return re.sub(_rule("clipped_ending"), _rule("full_ending"), word)


def plurals(name: str) -> tuple[str, ...]:
    return () if re.search(_rule("has_no_plural"), name.lower()) else (_rule("plural").format(name),)


def _entry(word: str) -> list[str]:
    entry = look_up("lemmas.tsv.gz", word)
    return [lemma or word for lemma in entry.split(",")] if entry else []


def _rule(name: str) -> str:
    return str(language_data("forms.toml")[name])
