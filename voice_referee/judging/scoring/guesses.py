"""Evidence from the engine's guesses, weighed by what the story leads one to expect."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from voice_referee.hearing.words import Word, typed_words
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.judging.scoring.lexicon import Lexicon, Tier
from voice_referee.judging.scoring.passages import read
from voice_referee.judging.thresholds import REVEAL, SUSPICION, UNLISTED_NAMING

# Fitted by `python -m benchmarks.fit sound`.
WHEN_DUE = 12.0
"""The factor on a guess's odds if it is the name of the card that is due."""
AGAINST_THE_NAME = {Tier.NAME: 1.0, Tier.TERM: 0.5, Tier.HINT: 0.03}
"""Any one synonym or hint is far less often what was said. A term that the table has used is as likely."""

SUREST_GUESS = 0.95
"""The word that was really said may be one that nobody expected, and then it had no chance to fit better."""
FEW_CARDS = 2
"""The more cards are in play beyond these, the less likely any one of them is to come out of turn."""
WORTH_A_HEARING = 0.7
"""A guess this likely raises a suspicion, however many cards there are."""
AGAINST_THE_DUE = 0.25
"""The odds of any other card against the due one, before a sound is heard."""
LOOKING_BACK = 0.25
"""The factor on a guess that flips nothing. It counts only when the card may not have been told at all."""
FAINTEST = 0.003


@dataclass(frozen=True)
class Listing:
    """A card for which a term may stand."""

    card: str
    odds: float
    is_hint: bool


class Guesses:
    def __init__(self, lexicon: Lexicon, accepted: Lexicon, names: Mapping[str, str]) -> None:
        self._listings = lru_cache(maxsize=2_000)(partial(_listings, lexicon, accepted, names))
        self._out_of_turn = min(1, FEW_CARDS / max(1, len(names)))

    def weigh(self, words: Sequence[Word], after: float, written: Sequence[Evidence]) -> list[Evidence]:
        """`written` is the evidence in the words as they stand."""
        named = [each for each in written if not each.figurative]
        return [each for word in words for each in self._at(word, after, named)]

    def _at(self, word: Word, after: float, named: Sequence[Evidence]) -> Iterator[Evidence]:
        """Guesses at one word compete: the likelier one card is, the less likely the others."""
        fitting = [
            (listing.odds * _odds(guess.likelihood), listing, guess)
            for guess in word.guesses
            if guess.end > after
            for listing in self._listings(guess.term)
        ]
        best = {each[1].card: each for each in sorted(fitting, key=lambda each: each[0])}.values()
        total = sum(odds for odds, _, _ in best)
        for odds, listing, guess in best:
            is_taken = any(
                each.card != listing.card and word.start <= (each.start + each.end) / 2 <= guess.end
                for each in named
            )
            due = odds if is_taken else odds * WHEN_DUE  # That other card was expected too.
            against = 1 + AGAINST_THE_DUE * (total - odds)
            tells = due / (due + against)
            tells = tells if tells >= REVEAL else due / (due + against / LOOKING_BACK)
            naming = 0 if listing.is_hint else self._out_of_turn * odds / (1 + self._out_of_turn * total)
            if not listing.is_hint and odds / (1 + total) >= WORTH_A_HEARING:
                naming = max(naming, SUSPICION)
            if tells >= FAINTEST:
                yield Evidence(
                    listing.card,
                    guess.term,
                    word.start,
                    guess.end,
                    tells,
                    min(naming, UNLISTED_NAMING),
                    figurative=listing.is_hint,
                    last_word=guess.end - word.start,
                    guessed=True,
                )


def _odds(likelihood: float) -> float:
    likelihood = min(likelihood, SUREST_GUESS)
    return likelihood / (1 - likelihood)


def _listings(lexicon: Lexicon, accepted: Lexicon, names: Mapping[str, str], term: str) -> list[Listing]:
    passage = read(typed_words(term))
    return [
        Listing(each.card, 1.0 if source is accepted else AGAINST_THE_NAME[each.tier], each.tier is Tier.HINT)
        for source in (lexicon, accepted)
        for each in source.mentions(passage)
        if each.card in names and (each.first, each.last + 1) == (0, len(passage.tokens))
    ]
