"""A compound names its last part, and only hints at its first."""

from collections.abc import Collection, Iterator, Sequence

from voice_referee.judging import thresholds
from voice_referee.judging.scoring.capitals import is_lookalike
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.lexicon import Lexicon, Mention, Tier
from voice_referee.judging.scoring.passages import StoryToken, TokenisedText
from voice_referee.language.current import per_language
from voice_referee.language.entries import FIRST_PARTS, listed_noun, listed_nouns
from voice_referee.language.forms import heads, modifiers
from voice_referee.language.sounds import in_dictionary
from voice_referee.language.tables import has_table

BY_A_TERM = thresholds.UNLISTED_NAMING
"""A card's terms have more other senses than its name, and a compound may build on any of them."""
SHORTEST_GUESSED_PART = 4


def in_compounds(
    passage: TokenisedText, lexicon: Lexicon, listed: Sequence[Mention], in_play: Collection[str]
) -> Iterator[Mention]:
    """A word that is `listed` as it stands keeps that meaning."""
    for at, token in enumerate(passage.tokens):
        if not _last_parts(token.text) or is_lookalike(passage, at):
            continue
        here = [each for each in listed if each.first <= at <= each.last and not each.loose]
        if any(each.tier > Tier.HINT and each.card in in_play for each in here):
            continue
        seen = {each.card for each in here}
        # A compound that the dictionary lists may have drifted from its parts, so its foul is a question.
        is_own_word = bool(listed_noun(token.noun)) or any(e.tier is Tier.NAME for e in here)
        is_unsure = is_own_word or not _has_known_parts(token.text)
        for card, tier in lexicon.cards_of(_kinds(token)).items():
            if card not in seen:
                seen.add(card)
                naming = thresholds.UNLISTED_NAMING if is_unsure else 1.0
                naming *= 1 if tier is Tier.NAME else BY_A_TERM
                yield Mention(card, tier, at, at, loose=tier is Tier.HINT, naming=naming)
        for card, tier in lexicon.cards_of(modifiers(token.text)).items():
            if tier > Tier.HINT and card not in seen:
                yield Mention(card, Tier.HINT, at, at, loose=True)


def only_ends_in(passage: TokenisedText, at: int, lexicon: Lexicon) -> Collection[str]:
    """The cards whose name a word ends in, although it means something else."""
    token = passage.tokens[at]
    cards = lexicon.cards_of(_last_parts(token.text)[len(_kinds(token)) :])
    return [card for card, tier in cards.items() if tier is Tier.NAME]


@per_language(5_000)
def _last_parts(word: str) -> tuple[str, ...]:
    """A first part may be unknown, made up or misheard. Then any noun that the word ends in will do."""
    if not has_table(FIRST_PARTS) or in_dictionary(word):
        return heads(word)
    ends = (word[-length:] for length in range(len(word) - SHORTEST_GUESSED_PART, 0, -1))
    return tuple(noun for end in ends if len(end) >= SHORTEST_GUESSED_PART for noun in listed_nouns(end))


def _has_known_parts(word: str) -> bool:
    cuts = range(SHORTEST_GUESSED_PART, len(word) - SHORTEST_GUESSED_PART + 1)
    return bool(heads(word)) or any(listed_nouns(word[:at]) and listed_nouns(word[at:]) for at in cuts)


def _kinds(token: StoryToken) -> Sequence[str]:
    """Its last parts, down to one that is no kind of its own last part."""
    parts = _last_parts(token.text)
    opaque = (at for at, word in enumerate((token.noun, *parts)) if word in cues().not_their_last_part)
    return parts[: next(opaque, len(parts))]
