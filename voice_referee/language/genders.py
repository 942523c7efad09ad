"""The article, the cases and the plural of any name that is typed, where a language declines its nouns."""

import re
from dataclasses import dataclass
from typing import Any

from rapidfuzz.distance import Prefix

from voice_referee.language.compounds import split
from voice_referee.language.current import per_language
from voice_referee.language.entries import DECLENSIONS, Noun, listed_lemmas, listed_noun, listed_nouns
from voice_referee.language.folders import language_data
from voice_referee.language.spelling import as_token
from voice_referee.language.tables import has_table

PLURAL = "p"
SHORTEST_LAST_PART = 4
"""For a guess at a word whose beginning is unknown."""


@dataclass(frozen=True)
class _Reading:
    gender: str
    last: str = ""
    """The singular noun that the word ends in, if the tables have it."""
    noun: Noun | None = None


@dataclass(frozen=True)
class _Name:
    before: tuple[str, ...]
    """Adjectives and numbers."""
    word: str
    after: tuple[str, ...]
    reading: _Reading | None


def article_of(name: str) -> str | None:
    """As a deck's `article`. None if it is unknown, or if the name brings its own."""
    parsed = _parse(name)
    return str(_rules()["articles"][parsed.reading.gender]) if parsed and parsed.reading else None


def declined(name: str, case: str, article: str | None = None) -> str:
    """The name as it stands after the definite article. `article` overrules the tables' gender."""
    if not (parsed := _parse(name)):
        return name
    rules, reading = _rules(), parsed.reading
    genders = {said: gender for gender, said in rules["articles"].items()}
    if not (gender := genders.get(article) if article else reading and reading.gender):
        return name
    place, word = rules["cases"].index(case), parsed.word
    if reading and reading.noun and gender != PLURAL and gender in reading.noun.genders[:1]:
        form = reading.noun.cases[place]
        kept = Prefix.similarity(reading.last, form)
        word = word[: len(word) - len(reading.last) + kept] + form[kept:]
    else:
        for pattern, ending in rules["regular"].get(gender, {}).get(case, {}).items():
            word, count = re.subn(pattern, ending, word)
            if count:
                break
    ending = rules["adjective_endings"][gender][place]
    before = (_with_ending(each, ending) for each in parsed.before)
    return " ".join((*before, word, *parsed.after))


def plural_of(name: str) -> str | None:
    """Of a name that is one word."""
    parsed = _parse(name)
    if not parsed or parsed.before or parsed.after or not (reading := parsed.reading):
        return None
    if not reading.noun or not (plural := reading.noun.plural):
        return None
    word = parsed.word
    start = next((at for at in range(len(word)) if as_token(word[at:]) == reading.last), None)
    if start is None:
        return None
    return word[:start] + (plural.capitalize() if word[start].isupper() else plural)


@per_language(2_000)
def _parse(name: str) -> _Name | None:
    words = name.split()
    if not has_table(DECLENSIONS) or not words or as_token(words[0]) in _rules()["own_articles"].split():
        return None
    at = 0
    while at + 1 < len(words) and _stands_before_noun(words[at], words[at + 1]):
        at += 1
    last_part = as_token(words[at]).rpartition("-")[2]
    if at + 1 < len(words) and _is_owner(last_part, words[at + 1]):
        return None
    reading = _read(last_part) if last_part.isalpha() else None
    if reading and as_token(" ".join(words[at + 1 : at + 2])) in _rules()["and"].split():
        return None
    is_counted = any(map(_is_number, words[:at]))
    return _Name(
        tuple(words[:at]), words[at], tuple(words[at + 1 :]), _Reading(PLURAL) if is_counted else reading
    )


def _stands_before_noun(word: str, following: str) -> bool:
    if as_token(following) in _rules()["links"].split():
        return False
    return _is_number(word) or _is_adjective(word) or as_token(word) in _rules()["undeclined"].split()


def _is_owner(token: str, following: str) -> bool:
    """An owner's name takes the place of the article."""
    is_linked = as_token(following) in _rules()["links"].split()
    return bool(re.search(_rules()["owner"], token)) and not is_linked and not listed_noun(token)


def _is_number(word: str) -> bool:
    return (word.isdigit() and word != "1") or as_token(word) in _rules()["numbers"].split()


def _is_adjective(word: str) -> bool:
    token = as_token(word)
    stem = re.sub(_rules()["adjective_ending"], "", token)
    if stem == token or _is_number(word):
        return False
    if not listed_nouns(token):
        return bool(listed_lemmas(token)) or not split(token)
    # Of the words that can be a noun too, only an adjective takes every one of its endings.
    return all(listed_lemmas(stem + ending) for ending in _rules()["signs_of_an_adjective"].split())


def _with_ending(word: str, ending: str) -> str:
    if not _is_adjective(word):
        return word.lower()
    return re.sub(_rules()["adjective_ending"], ending, word.lower())


def _read(word: str) -> _Reading | None:
    rules = _rules()
    if found := _as_listed(word):
        return found
    if (compound := split(word)) and (found := _as_listed(compound.last)):
        return found
    for gender, pattern in rules["by_ending"].items():
        if re.search(pattern, word):
            return _Reading(gender)
    ends = (word[at:] for at in range(SHORTEST_LAST_PART - 1, len(word) - SHORTEST_LAST_PART + 1))
    return None if listed_lemmas(word) else next(filter(None, map(_as_listed, ends)), None)


def _as_listed(word: str) -> _Reading | None:
    if noun := listed_noun(word):
        return _Reading(noun.genders[0], word, noun)
    for noun in listed_nouns(word).values():
        if as_token(noun.plural) == word:
            return _Reading(PLURAL)
    return None


def _rules() -> dict[str, Any]:
    return language_data("genders.toml")
