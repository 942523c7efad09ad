"""What the table's earlier tellings say about its cards: nicknames, and the words that went with each."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from voice_referee.hearing.words import typed_words
from voice_referee.judging.scoring.capitals import is_proper_name
from voice_referee.judging.scoring.nicknames import nicknames_of
from voice_referee.judging.scoring.passages import TokenisedText, read
from voice_referee.language.current import per_language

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
            if not banned.issuperset(token.noun for token in _read(nickname).tokens if token.is_content):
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
        if token.opens_sentence:
            seen.clear()
        if token.noun in companions:
            card = companions[token.noun][0]
            seen[card][token.noun] = at
            near = {word: place for word, place in seen[card].items() if at - place <= NEAR}
            yield card, min(near.values()), at, 1 - math.prod(1 - companions[word][1] for word in near)


@per_language(200)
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


@per_language(200)
def _nicknames(telling: PastTelling) -> list[tuple[str, str]]:
    passage, places = _read(telling.text), _places(telling)
    ends = [*(first for first, _, _ in places[1:]), len(passage.tokens)]
    starts = [0, *(last + 1 for _, last, _ in places)]
    return [
        (card, nickname)
        for (first, last, card), end, start in zip(places, ends, starts, strict=False)
        for nickname in nicknames_of(passage, first, last, end, start)
    ]


@per_language(200)
def _companions(telling: PastTelling) -> list[tuple[str, str, float]]:
    """A word that is near no card has the empty one."""
    passage, places, found = _read(telling.text), _places(telling), []
    remarks, count = [], 0
    for token in passage.tokens:
        remarks.append(count := count + token.opens_sentence)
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
