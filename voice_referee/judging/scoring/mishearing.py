"""Evidence from how words sound, where the transcript may have the wrong ones."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from voice_referee.hearing.words import Guess, Word, typed_words
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.judging.scoring.lexicon import Lexicon, Tier
from voice_referee.judging.scoring.nicknames import is_proper_name
from voice_referee.judging.scoring.passages import TokenisedText, read
from voice_referee.judging.thresholds import SUSPICION, UNLISTED_NAMING
from voice_referee.language.sounds import in_dictionary, phonemes, sound_alike

# A guess's likelihood is fitted on names. Any one synonym or hint is far less often what was said.
GUESS_ODDS = {Tier.NAME: 1.0, Tier.TERM: 0.25, Tier.HINT: 0.06}
SUREST_GUESS = 0.95
"""The word that was really said may be one that nobody expected, and then it had no chance to fit better."""
SAME_SOUND = 0.8
NEARLY_SAME_SOUND, FEWEST_SOUNDS = 0.7, 5
"""A shorter name sounds like too much else."""
FEW_CARDS = 2
"""The more cards are in play beyond these, the less likely any one of them is to come out of turn."""
WORTH_A_HEARING = 0.7
"""A guess this likely raises a suspicion, however many cards there are."""
AGAINST_THE_DUE = 0.25
"""The odds of any other card against the due one, before a sound is heard."""


def guessed(
    words: Sequence[Word], lexicons: Sequence[Lexicon], names: Mapping[str, str]
) -> Iterator[Evidence]:
    """Guesses at one word compete: the likelier one card is, the less likely the others."""
    out_of_turn = min(1, FEW_CARDS / len(names))
    for word in words:
        rivals = [
            each for guess in word.guesses for each in _odds(word, guess, lexicons) if each.card in names
        ]
        best = {each.card: each for each in sorted(rivals, key=lambda each: each.tells)}.values()
        total = sum(each.tells for each in best)
        for each in best:
            tells = each.tells / (1 + each.tells + AGAINST_THE_DUE * (total - each.tells))
            naming = out_of_turn * each.names / (1 + out_of_turn * total)
            if each.names / (1 + total) >= WORTH_A_HEARING:
                naming = max(naming, SUSPICION)
            yield replace(each, tells=tells, names=min(naming, UNLISTED_NAMING))


def _odds(word: Word, guess: Guess, lexicons: Sequence[Lexicon]) -> Iterator[Evidence]:
    passage = read(typed_words(guess.term))
    likelihood = min(guess.likelihood, SUREST_GUESS)
    for mention in (mention for lexicon in lexicons for mention in lexicon.mentions(passage)):
        if (mention.first, mention.last + 1) == (0, len(passage.tokens)):
            odds, is_hint = (
                GUESS_ODDS[mention.tier] * likelihood / (1 - likelihood),
                mention.tier is Tier.HINT,
            )
            yield Evidence(
                mention.card, guess.term, word.start, guess.end, odds, 0 if is_hint else odds, is_hint
            )


def homophones(passage: TokenisedText, names: Mapping[str, str]) -> Iterator[Evidence]:
    """A "wail" is a whale when one is due: the spelling is the recogniser's, not the storyteller's."""
    cards = {phonemes(name): card for card, name in names.items() if phonemes(name)}
    for token in passage.tokens:
        card = cards.get(phonemes(token.noun))
        if card and token.is_content and token.noun != names[card].lower():
            yield Evidence(card, names[card], token.start, token.end, SAME_SOUND, SAME_SOUND / 2)


def respelt(passage: TokenisedText, accepted: Mapping[str, Sequence[str]]) -> Iterator[Evidence]:
    """A recogniser spells a made-up name anew each time: "Sir Boing" comes back as "serboings"."""
    tokens = passage.tokens
    for card, term in ((card, term) for card, terms in accepted.items() for term in terms):
        if len(phonemes(term)) < FEWEST_SOUNDS:
            continue
        for last in range(len(tokens)):
            firsts = range(max(0, last - term.count(" ") - 1), last + 1)
            alike, first = max((sound_alike(term, passage.quote(first, last)), first) for first in firsts)
            # Plain words are written because they were said.
            is_odd = any(
                not in_dictionary(tokens[at].text) or is_proper_name(passage, at)
                for at in range(first, last + 1)
            )
            if is_odd and alike >= NEARLY_SAME_SOUND:
                yield Evidence(card, term, tokens[first].start, tokens[last].end, alike, 0, figurative=True)
