"""What the tables say about a word. A language without compounds or genders has only the lemmas."""

from typing import NamedTuple

from voice_referee.language.tables import look_up

LEMMAS = "lemmas.tsv.gz"
DECLENSIONS = "declensions.tsv.gz"
FIRST_PARTS = "first-parts.tsv.gz"


class Noun(NamedTuple):
    genders: str
    """A letter for each, the most usual first."""
    commonness: int
    """Ten times its Zipf frequency: 30 is once in a million words, and 40 ten times."""
    plural: str
    """As it is written, in lower case."""
    cases: tuple[str, ...]
    """Its singular after the definite article, in the order of `cases` in genders.toml."""


class FirstPart(NamedTuple):
    lemma: str
    commonness: int


def listed_lemmas(word: str) -> list[str]:
    """Its noun, its verb and any others; nothing for an unknown word."""
    entry = look_up(LEMMAS, word)
    return [lemma or word for lemma in entry.split(",")] if entry else []


def listed_noun(lemma: str) -> Noun | None:
    if not (entry := look_up(DECLENSIONS, lemma)):
        return None
    genders, commonness, plural, *cases = entry.split(",")
    return Noun(genders, int(commonness), plural, tuple(form or lemma for form in cases))


def listed_nouns(word: str) -> dict[str, Noun]:
    """The nouns that it may be a form of, the likeliest first."""
    noun, _, *others = listed_lemmas(word) or (word, word)
    return {lemma: found for lemma in (noun, word, *others) if (found := listed_noun(lemma))}


def listed_first_part(letters: str) -> FirstPart | None:
    """The letters include those that link it to the next part."""
    if not (entry := look_up(FIRST_PARTS, letters)):
        return None
    lemma, commonness = entry.split(",")
    return FirstPart(lemma or letters, int(commonness))
