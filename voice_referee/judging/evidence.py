"""Weighing a passage: where each card in play may have been told or named."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from voice_referee.cards.model import Card
from voice_referee.hearing.sounds import sound_alike
from voice_referee.hearing.words import Word, typed_words
from voice_referee.judging import scorer
from voice_referee.judging.clues import ClueFinder, Clues
from voice_referee.judging.excuses import Excuse, excuse_for, is_fishing
from voice_referee.judging.lexicon import Lexicon, Mention, Tier
from voice_referee.judging.tokens import Passage, read

FAINTEST = 0.002
# A guess's likelihood is fitted on names. Any one synonym or hint is far less often what was said.
GUESS_ODDS = {Tier.NAME: 1.0, Tier.TERM: 0.25, Tier.HINT: 0.06}
SAME_SOUND = 0.8
# Weight of a listed word that is misspelt or made into a verb, and of a hint that is another card's name.
LOOSE_NAMING = 0.2
BORROWED_NAME = 0.3


@dataclass(frozen=True)
class Evidence:
    card: str
    term: str
    start: float
    end: float
    tells: float
    """How likely this was the storyteller's term for the card, if the card is due."""
    names: float
    """How likely this clearly names the card, if it is not due."""
    figurative: bool = False
    excuse: Excuse | None = None
    fishing: bool = False

    def overlaps(self, other: "Evidence") -> bool:
        return self.start < other.end and other.start < self.end


class Scales:
    """Weighs words for one set of cards in play."""

    def __init__(
        self,
        lexicon: Lexicon,
        finder: ClueFinder,
        cards: Sequence[Card],
        accepted: Mapping[str, Sequence[str]],
    ) -> None:
        self._lexicon = lexicon
        self._finder = finder
        self._ids = [card.id for card in cards]
        self._names = {card.id: card.name for card in cards}
        self._accepted = Lexicon()
        for card in cards:
            if accepted.get(card.id):
                self._accepted.add(Card(card.id, card.name, hints=tuple(accepted[card.id])))

    def weigh(self, words: Sequence[Word], after: float = -1, spoken: bool = False) -> list[Evidence]:
        """The evidence that ends later than `after`, in order. Earlier words are only its context."""
        passage = read(words)
        mentions = self.mentions(passage)
        found = [*self._listed(passage, mentions, spoken), *self._inferred(passage, mentions, after)]
        if spoken:
            found += [*self._guessed(words), *self._homophones(passage, after)]
        return sorted((each for each in found if each.end > after), key=lambda each: (each.end, -each.tells))

    def mentions(self, passage: Passage) -> list[Mention]:
        """The longest phrase wins: "coconut crab" is no coconut."""
        found = self._lexicon.mentions(passage)
        longer = [mention for mention in found if mention.last > mention.first]
        kept = []
        for mention in found:
            size = mention.last - mention.first
            over = [other for other in longer if other.covers(mention) and other.last - other.first > size]
            if any(other.card == mention.card and other.tier >= mention.tier for other in over):
                continue
            if not any(other.card != mention.card for other in over):
                kept.append(mention)
            elif mention.tier > Tier.HINT:
                kept.append(replace(mention, loose=True))
        return kept

    def places(
        self, passage: Passage, mentions: Sequence[Mention], after: float = -1
    ) -> Iterator[tuple[int, Clues]]:
        """The clues at each token where a term could end."""
        for last, token in enumerate(passage.tokens):
            if token.end > after:
                near = [mention for mention in mentions if last - 6 <= mention.last <= last]
                if token.is_content or any(mention.last == last for mention in near):
                    yield last, self._finder.at(passage, last, near)

    def _listed(self, passage: Passage, mentions: Sequence[Mention], spoken: bool) -> Iterator[Evidence]:
        for mention in mentions:
            if mention.tier > Tier.HINT and mention.card in self._names:
                confidence = min(
                    token.confidence for token in passage.tokens[mention.first : mention.last + 1]
                )
                names = (LOOSE_NAMING if mention.loose else 1) * (0.6 + 0.4 * confidence if spoken else 1)
                found = _evidence(passage, mention.card, mention.first, mention.last, 1, names)
                yield replace(
                    found, figurative=False, fishing=is_fishing(passage, mention, mentions, self._ids)
                )
        for mention in self._accepted.mentions(passage):
            yield _evidence(passage, mention.card, mention.first, mention.last, 0.99, 0)

    def _inferred(self, passage: Passage, mentions: Sequence[Mention], after: float) -> Iterator[Evidence]:
        named = [mention for mention in mentions if mention.tier > Tier.HINT and not mention.loose]
        for last, clues in self.places(passage, mentions, after):
            here = [mention for mention in named if mention.first <= last <= mention.last]
            taken = any(mention.tier is Tier.NAME and mention.card in self._names for mention in here)
            scores = zip(
                self._ids, clues.firsts, scorer.tells(clues.rows), scorer.names(clues.rows), strict=True
            )
            for card, first, tells, names in scores:
                if tells >= FAINTEST and not any(mention.card == card for mention in here):
                    weight = BORROWED_NAME if taken else 1
                    yield _evidence(
                        passage, card, first, last, weight * float(tells), 0 if here else float(names)
                    )

    def _guessed(self, words: Sequence[Word]) -> Iterator[Evidence]:
        for word in words:
            for guess in word.guesses:
                passage = read(typed_words(guess.term))
                for mention in [*self._lexicon.mentions(passage), *self._accepted.mentions(passage)]:
                    if mention.card in self._names and mention.last - mention.first + 1 == len(
                        passage.tokens
                    ):
                        odds = GUESS_ODDS[mention.tier] * guess.likelihood / max(1 - guess.likelihood, 1e-3)
                        said, is_hint = odds / (1 + odds), mention.tier is Tier.HINT
                        yield Evidence(
                            mention.card,
                            guess.term,
                            word.start,
                            guess.end,
                            said,
                            0 if is_hint else said,
                            is_hint,
                        )

    def _homophones(self, passage: Passage, after: float) -> Iterator[Evidence]:
        """ "Wail" is a whale when one is due. Spelling is the recogniser's choice, not the storyteller's."""
        for last, token in enumerate(passage.tokens):
            if token.end > after and token.is_content:
                for card, name in self._names.items():
                    if token.noun != name and math.isclose(sound_alike(token.noun, name), 1):
                        yield Evidence(card, name, token.start, token.end, SAME_SOUND, SAME_SOUND / 2)


def _evidence(passage: Passage, card: str, first: int, last: int, tells: float, names: float) -> Evidence:
    start, end = passage.tokens[first].start, passage.tokens[last].end
    excuse = excuse_for(passage, first, last) if names > 0.1 else None
    return Evidence(card, passage.quote(first, last), start, end, tells, names, True, excuse)
