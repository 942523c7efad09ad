"""The senses of nouns, in English from WordNet, for synonyms and kinds that no deck lists."""

import re
from dataclasses import dataclass

from voice_referee.language.current import per_language
from voice_referee.language.folders import language_data
from voice_referee.language.forms import heads, is_noun, without_plural
from voice_referee.language.spelling import as_token
from voice_referee.language.tables import has_table, lines_of

KIND_DEPTH = 4
FADING = 0.85
UNLISTED_NOUN_SHARE = 0.5
NOUNS = "nouns.tsv.gz"
"""script/make_lexicons.py describes the format."""


@dataclass(frozen=True)
class Sense:
    shares: dict[str, float]
    """Its words, each with the share of that word's uses which have this sense."""
    parents: tuple[int, ...]
    gloss: str


@dataclass(frozen=True)
class Kin:
    """A word's relatives, each with how usual the senses are that connect them, from 0 to 1."""

    synonyms: dict[str, float]
    broader: dict[str, float]
    parents: dict[int, float]
    gloss_words: dict[str, float]
    noun_share: float
    is_thing: float
    """How usual its senses as a physical object are."""


def _parse(line: str) -> Sense:
    words, parents, gloss = line.split("\t")
    shares = {
        word: int(share) / 100 for word, _, share in (entry.rpartition("=") for entry in words.split(","))
    }
    return Sense(shares, tuple(map(int, filter(None, parents.split(",")))), gloss)


@per_language(2_000)
def _sense(number: int) -> Sense:
    return _parse(lines_of(NOUNS)[number])


def senses(word: str) -> list[Sense]:
    """The most usual first. Searching the text takes a millisecond; an index would slow every start."""
    if not has_table(NOUNS):
        return []
    word = as_token(word)
    text, entry, found = lines_of(NOUNS).text, f"{word}=".encode(errors="replace"), []
    place = text.find(entry) if word else -1
    while place > 0:
        if text[place - 1] in b",\n":
            found.append(_parse(text[text.rfind(b"\n", 0, place) + 1 : text.find(b"\n", place)].decode()))
        place = text.find(entry, place + 1)
    return sorted((sense for sense in found if word in sense.shares), key=lambda sense: -sense.shares[word])


@per_language(1_000)
def kin(word: str) -> Kin:
    synonyms: dict[str, float] = {}
    broader: dict[str, float] = {}
    parents: dict[int, float] = {}
    gloss_words: dict[str, float] = {}
    word = as_token(word)
    found, is_thing, kinds = senses(word), 0.0, language_data("nouns.toml")
    if not found and is_noun(word):
        return _unlisted(word)
    for sense in found:
        usual = max(sense.shares[word], 0.01)
        _keep_best(synonyms, sense, usual)
        for parent in sense.parents:
            parents.setdefault(parent, usual)
        for gloss_word in re.findall(r"[^\W\d_]{3,}", as_token(sense.gloss)):
            gloss_words.setdefault(without_plural(gloss_word), usual)
        level, depth = sense.parents, 0
        above: set[str] = set()
        while level:
            for ancestor in map(_sense, level):
                above |= ancestor.shares.keys()
                if depth < KIND_DEPTH:
                    _keep_best(broader, ancestor, usual * FADING**depth)
            level, depth = tuple({parent for number in level for parent in _sense(number).parents}), depth + 1
        is_thing += usual * (kinds["thing"] in above and kinds["not_a_thing"] not in above)
    return Kin(synonyms, broader, parents, gloss_words, sum(sense.shares[word] for sense in found), is_thing)


def _unlisted(word: str) -> Kin:
    """A noun that only the declensions know, or a compound, which is a kind of its last part."""
    if not (head := next(iter(heads(word)), None)):
        return Kin({word: 1.0}, {}, {}, {}, UNLISTED_NOUN_SHARE, 0.0)
    above = kin(head)
    broader = {each: usual * FADING for each, usual in above.broader.items()} | above.synonyms | {head: 1.0}
    return Kin({word: 1.0}, broader, {}, {head: 1.0}, 1.0, above.is_thing)


def _keep_best(relatives: dict[str, float], sense: Sense, usual: float) -> None:
    for relative, share in sense.shares.items():
        relatives[relative] = max(relatives.get(relative, 0), (usual * max(share, 0.01)) ** 0.5)
