"""The language's words that bear on a term beside them."""

from functools import cache

from voice_referee.language.folders import language_data
from voice_referee.language.word_lists import WordLists, WordSet


class TermCues(WordLists, frozen=True):
    determiners: WordSet
    before_a_verb: WordSet
    before_a_verb_with_object: WordSet
    """After these a word is a verb only if one of the `objects` follows it."""
    objects: WordSet
    corrections: tuple[str, ...]
    """Phrases that take back the word before them."""
    bare_corrections: WordSet
    """These do so only with a comma after them."""
    between_guesses: WordSet
    """Like hesitations, these do not make a story of a list of cards."""
    bare_description: str
    """Describes a card of which nothing but its name is known."""


@cache
def cues() -> TermCues:
    return TermCues.model_validate(language_data("judging.toml"))
