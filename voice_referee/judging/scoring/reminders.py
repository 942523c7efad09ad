"""What the table's earlier tellings say about its cards: nicknames, and the words that went with each."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile

from voice_referee.hearing.words import typed_words
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.passages import TokenisedText, read
from voice_referee.language.sounds import in_dictionary

LONGEST_NICKNAME = 3
FURTHEST_NICKNAME = 24
"""Tokens after its card."""
NEAR = 8
AS_A_NAME, AS_A_WORD = 0.4, 0.1
"""How much a word that went with a card tells it."""
TOLD_BY_THEM = 1.6
"""They count this much more if they stood in for the card, with no word of its own."""


@dataclass(frozen=True)
class PastTelling:
    text: str
    terms: tuple[tuple[str, str], ...]
    """Each card, with the words that told it."""
    figurative: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Reminders:
    nicknames: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By card. They are as good as its name, except that they make no foul."""
    companions: Mapping[str, tuple[str, float]] = field(default_factory=dict)
    """Each word that has gone with one card only, with that card and how much it tells it."""


def reminders_of(tellings: Sequence[PastTelling], never: Collection[str]) -> Reminders:
    """`never` are words that must not stand for a card, such as the players' names."""
    banned = {token.noun for words in never for token in _read(words).tokens if token.is_content}
    owners: dict[str, str] = {}
    companions: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for telling in tellings:
        for card, nickname in _nicknames(telling):
            if banned.isdisjoint(token.noun for token in _read(nickname).tokens):
                owners.setdefault(nickname.casefold(), card)
        for card, word, weight in _companions(telling):
            companions[word][card] = max(weight, companions[word].get(card, 0))
    nicknames = defaultdict(list)
    for nickname, card in owners.items():
        nicknames[card].append(nickname)
    faithful = {word: cards for word, cards in companions.items() if len(cards) == 1 and word not in banned}
    return Reminders(
        nicknames, {word: next(iter(cards.items())) for word, cards in faithful.items() if "" not in cards}
    )


def reminded(
    passage: TokenisedText, companions: Mapping[str, tuple[str, float]]
) -> Iterator[tuple[str, int, int, float]]:
    """A card, the first and last token of its companions so far in a remark, and how much they tell it."""
    seen: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for at, token in enumerate(passage.tokens):
        if token.opens_remark:
            seen.clear()
        if token.noun in companions:
            card = companions[token.noun][0]
            seen[card][token.noun] = at
            near = {word: place for word, place in seen[card].items() if at - place <= NEAR}
            yield card, min(near.values()), at, 1 - math.prod(1 - companions[word][1] for word in near)


def is_proper_name(passage: TokenisedText, at: int) -> bool:
    token = passage.tokens[at]
    may_be_any_word = (at == 0 or token.opens_remark) and in_dictionary(token.text)
    return token.is_content and passage.quote(at, at).istitle() and not may_be_any_word


@lru_cache(maxsize=200)
def _read(text: str) -> TokenisedText:
    return read(typed_words(text))


def _places(telling: PastTelling) -> list[tuple[int, int, str]]:
    """The first and last token of each place where a card's term comes up, in order."""
    texts, places = [token.text for token in _read(telling.text).tokens], []
    for card, term in telling.terms:
        if words := [token.text for token in _read(term).tokens]:
            starts = (at for at in range(len(texts)) if texts[at : at + len(words)] == words)
            places += [(first, first + len(words) - 1, card) for first in starts]
    return sorted(places)


@lru_cache(maxsize=200)
def _nicknames(telling: PastTelling) -> list[tuple[str, str]]:
    passage, places, found = _read(telling.text), _places(telling), []
    tokens = passage.tokens
    ends = [*(first for first, _, _ in places[1:]), len(tokens)]
    for (first, last, card), end in zip(places, ends, strict=False):
        end = max(min(end, last + FURTHEST_NICKNAME), last + 1)
        given = (
            _given_name(passage, last, end) or _name_after(passage, last, end) or _name_before(passage, first)
        )
        if any(tokens[at].is_content for at in given):
            found.append((card, passage.quote(given[0], given[-1])))
            # "Big Sandra" is soon just "Sandra".
            is_own = is_proper_name(passage, given[-1]) or not in_dictionary(tokens[given[-1]].text)
            found += [(card, passage.quote(given[-1], given[-1]))] * is_own
    return found


def _given_name(passage: TokenisedText, last: int, end: int) -> list[int]:
    """ "A parrot, and we call him Gerald"."""
    tokens = passage.tokens
    text = passage.text.lower().replace("\u2019", "'")[: tokens[end - 1].characters[1]]
    if not (naming := re.compile(cues().naming).search(text, tokens[last].characters[1])):
        return []
    after = [at for at in range(last + 1, end) if tokens[at].characters[0] >= naming.end()]
    after = after[1:] if after and tokens[after[0]].text in cues().determiners else after
    if after and passage.quote(after[0], after[0]).istitle():
        return _run(passage, after, proper=True)
    return _run(passage, after, proper=False)


def _name_after(passage: TokenisedText, last: int, end: int) -> list[int]:
    """ "My wooden leg, dear old Mildred"."""
    tokens = passage.tokens
    for start in range(last + 1, min(last + 4, end)):
        if tokens[start].opens_remark or not (
            tokens[start].is_content or tokens[start].text in cues().determiners
        ):
            break
        if name := _run(passage, range(start, end), proper=True):
            stands_apart = name[-1] + 1 == len(tokens) or tokens[name[-1] + 1].marks_before
            return name if stands_apart or not tokens[last + 1].marks_before else []
    return []


def _name_before(passage: TokenisedText, first: int) -> list[int]:
    """ "Gerald the parrot"."""
    tokens = passage.tokens
    for link in range(first - 1, max(0, first - 3), -1):
        if tokens[link].text in cues().determiners and not tokens[link].opens_remark:
            name = takewhile(lambda at: is_proper_name(passage, at), range(link - 1, -1, -1))
            return sorted(name)[-LONGEST_NICKNAME:]
    return []


def _run(passage: TokenisedText, places: Sequence[int], *, proper: bool) -> list[int]:
    def belongs(at: int) -> bool:
        token = passage.tokens[at]
        is_word = passage.quote(at, at).istitle() and len(token.text) > 1 if proper else token.is_content
        return is_word and (at == places[0] or not (token.marks_before or token.opens_line))

    return list(takewhile(belongs, places))[:LONGEST_NICKNAME]


@lru_cache(maxsize=200)
def _companions(telling: PastTelling) -> list[tuple[str, str, float]]:
    """A word that is near no card has the empty one."""
    passage, places, found = _read(telling.text), _places(telling), []
    remarks, count = [], 0
    for token in passage.tokens:
        remarks.append(count := count + token.opens_remark)
    for at, token in enumerate(passage.tokens):
        near = [
            (max(first - at, at - last), card) for first, last, card in places if remarks[last] == remarks[at]
        ]
        distance, card = min(near, default=(math.inf, ""))
        if token.is_content:
            weight = AS_A_NAME if is_proper_name(passage, at) else AS_A_WORD
            weight *= TOLD_BY_THEM if card in telling.figurative else 1
            found.append((card if distance <= NEAR else "", token.noun, weight))
    return found
