"""Finding the cards' listed words in a passage."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from rapidfuzz import fuzz, process
from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc

from voice_referee.cards.model import Card
from voice_referee.hearing.words import typed_words
from voice_referee.judging.scoring.capitals import is_lookalike
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.passages import TokenisedText, read
from voice_referee.language.forms import is_noun, without_plural
from voice_referee.language.sounds import in_dictionary
from voice_referee.language.tokens import pipeline

MISSPELLING_RATIO = 82
SHORTEST_MISSPELLING = 5


class Tier(IntEnum):
    HINT = 1
    TERM = 2
    NAME = 3


@dataclass(frozen=True)
class Mention:
    card: str
    tier: Tier
    first: int
    last: int
    loose: bool = False
    """Misspelt, or a verb made from the word: good enough to reveal, too thin for a foul."""
    naming: float = 1.0
    """Its weight towards a foul, if it is only the last part of a compound."""
    is_lookalike: bool = False
    """It is only spelt like the card's noun."""

    @property
    def rank(self) -> tuple[bool, bool, Tier]:
        return not self.is_lookalike, not self.loose, self.tier

    def outgrows(self, other: "Mention") -> bool:
        covers = self.first <= other.first and other.last <= self.last
        return covers and (self.first, self.last) != (other.first, other.last)


class Lexicon:
    def __init__(self, base: "Lexicon | None" = None) -> None:
        self._base = base
        self._vocabulary = pipeline().vocab
        self._phrases = PhraseMatcher(self._vocabulary)
        self._declined = PhraseMatcher(self._vocabulary)
        self._tiers: dict[str, dict[str, Tier]] = defaultdict(dict)
        self._marks: dict[str, set[str]] = defaultdict(set)
        """Punctuation ends a phrase, unless it is written with it, as "Washington, D.C." is."""
        self._run_together: dict[str, str] = {}
        """Names and terms by their spelling without spaces: "eye patch" is "eyepatch"."""
        self._nouns: set[str] = set()

    def add(self, card: Card) -> None:
        for tier, entries in ((Tier.HINT, card.hints), (Tier.TERM, card.terms), (Tier.NAME, (card.name,))):
            for entry in entries:
                for phrase in _spellings(entry, tier):
                    if phrase not in self._tiers:
                        self._phrases.add(phrase, [Doc(self._vocabulary, phrase.split())])
                        if cues().adjective_ending and " " in phrase:
                            self._declined.add(phrase, [self._stems(phrase.split())])
                    self._tiers[phrase][card.id] = tier
                    self._marks[phrase].update(entry)
                    if (tier is Tier.NAME or entry[:1].isupper()) and " " not in phrase:
                        self._nouns.add(phrase)
                    if tier > Tier.HINT:
                        self._run_together[phrase.replace(" ", "")] = phrase

    def mentions(self, passage: TokenisedText) -> list[Mention]:
        """Every listed word or phrase, overlapping ones too."""
        inherited = self._base.mentions(passage) if self._base else []
        if not self._tiers:
            return inherited
        found = {(mention.card, mention.first, mention.last): mention for mention in inherited}
        for phrase, first, last, loose in self._matches(passage):
            marks = "".join(token.marks_before for token in passage.tokens[first + 1 : last + 1])
            if self._marks[phrase].issuperset(marks):
                is_other_word = phrase in self._nouns and is_lookalike(passage, last) and is_noun(phrase)
                for card, tier in self._tiers[phrase].items():
                    mention = Mention(card, tier, first, last, loose)
                    if is_other_word:
                        mention = Mention(card, Tier.HINT, first, last, loose=True, is_lookalike=True)
                    known = found.get((card, first, last))
                    if known is None or mention.rank > known.rank:
                        found[card, first, last] = mention
        return list(found.values())

    def cards_of(self, words: Iterable[str]) -> dict[str, Tier]:
        """The cards that list any of these words, each with the best tier."""
        words = tuple(words)
        found = self._base.cards_of(words) if self._base and words else {}
        for word in words:
            for card, tier in self._tiers.get(word, {}).items():
                found[card] = max(tier, found.get(card, tier))
        return found

    def _stems(self, words: Iterable[str]) -> Doc:
        ending = re.compile(cues().adjective_ending)
        return Doc(self._vocabulary, [ending.sub("", word) or word for word in words])

    def _matches(self, passage: TokenisedText) -> Iterator[tuple[str, int, int, bool]]:
        tokens = passage.tokens
        for form in ("text", "noun", "verb"):
            doc = Doc(self._vocabulary, [getattr(token, form) for token in tokens])
            for key, first, after in self._phrases(doc):
                yield self._vocabulary.strings[key], first, after - 1, form == "verb"
        if len(self._declined):
            for key, first, after in self._declined(self._stems(token.noun for token in tokens)):
                yield self._vocabulary.strings[key], first, after - 1, False
        yield from ((verb, at, at, True) for verb, at in _parted_verbs(passage) if verb in self._tiers)
        for index, token in enumerate(tokens):
            if token.noun in self._run_together:
                yield self._run_together[token.noun], index, index, False
            elif (
                len(token.text) >= SHORTEST_MISSPELLING
                and not in_dictionary(token.noun)
                and token.noun not in self._tiers
            ):
                near = process.extractOne(
                    token.noun, self._run_together.keys(), scorer=fuzz.ratio, score_cutoff=MISSPELLING_RATIO
                )
                if near:
                    yield self._run_together[near[0]], index, index, True
            before = tokens[index - 1]
            if (
                index
                and before.is_content
                and token.is_content
                and before.text + token.noun in self._run_together
            ):
                yield self._run_together[before.text + token.noun], index - 1, index, False


def _parted_verbs(passage: TokenisedText) -> Iterator[tuple[str, int]]:
    """Each verb that a particle at the end of its clause may belong to, whole and with its place."""
    tokens, start = passage.tokens, 0
    for at, token in enumerate(tokens if cues().particles else ()):
        start = at if token.marks_before or token.opens_line else start
        ends_clause = all(each.marks_before or each.opens_line for each in tokens[at + 1 : at + 2])
        if ends_clause and token.text in cues().particles:
            verbs = (place for place in range(start, at) if tokens[place].verb != tokens[place].text)
            yield from (
                (token.text + tokens[place].verb, place) for place in verbs if tokens[place].is_content
            )


def _spellings(entry: str, tier: Tier) -> set[str]:
    """A word listed in the plural ("arms", "cans") stays so, unless it is the name or part of a phrase."""
    tokens = read(typed_words(entry)).tokens
    spellings = {" ".join(token.text for token in tokens)}
    is_plural_name = tier is Tier.NAME and without_plural(entry.lower()) != entry.lower()
    if is_plural_name or sum(token.is_content for token in tokens) > 1:
        spellings.add(" ".join(token.noun for token in tokens))
    return spellings - {""}
