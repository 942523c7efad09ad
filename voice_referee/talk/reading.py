"""What an aligned phrasing makes of a request, and whether that can be trusted."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from voice_referee.language.sounds import in_dictionary
from voice_referee.rules.actions import Action, Command
from voice_referee.talk.alignment import Match, Path
from voice_referee.talk.phrasebook import Phrasing
from voice_referee.talk.tokens import RequestToken, in_denied_clauses
from voice_referee.talk.vocabulary import vocabulary

SURE_WORDING = 0.85
SURE_CREDIT = 0.8
"""Below this, a name or number was bent so far that it is worth hearing again."""
LEAST_ANCHOR = 0.5
LEAST_UNANCHORED = 0.55
LEAST_CREDIT_TO_REPAIR = 0.55


@dataclass(frozen=True)
class Reading:
    command: Command
    phrasing: Phrasing
    gain: float
    """The weight of the words that the phrasing explains, less that of its own words that were not said."""
    wording: float
    """The gain as a share of the whole request."""
    coverage: float
    """The share of the request that the phrasing accounts for at all, however bent the words."""
    fillings: tuple[Match, ...]
    repaired: str
    """The request with misheard words put right and stand-ins for the slots."""
    sure: bool
    """It needs neither a comparison by meaning nor a second hearing."""
    score: float
    """The wording, blended with the meaning if that was compared."""


def reading_of(path: Path, phrasing: Phrasing, tokens: Sequence[RequestToken]) -> Reading | None:
    """None if the request denies the phrasing, or a word is left over that may be an item of its list."""
    fillings = tuple(filter(_fills_slot, path.matches))
    explained = {at for match in path.matches for at in range(match.start, match.end)}
    in_list = range(fillings[0].start, len(tokens)) if fillings and phrasing.is_list else ()
    if any(match.free for match in fillings):  # Else any word near a card would do.
        in_list = range(fillings[0].start, fillings[-1].end)
    fillers = vocabulary().fillers
    left_over = [tokens[at] for at in in_list if at not in explained and tokens[at].text not in fillers]
    if not explained or _is_denied(tokens, explained) or any(token.is_content for token in left_over):
        return None
    total = sum(token.weight for token in tokens)
    wording, coverage = path.gain / total, sum(tokens[at].weight for at in explained) / total
    plainly_filled = all(match.credit >= SURE_CREDIT and not match.unknown for match in fillings)
    sure = wording >= SURE_WORDING and plainly_filled and not left_over
    return Reading(
        command_of(path, phrasing),
        phrasing,
        path.gain,
        wording,
        coverage,
        fillings,
        _repaired(path, tokens),
        sure,
        score=wording,
    )


def command_of(path: Path, phrasing: Phrasing) -> Command:
    cards = tuple(card for match in path.matches for card in match.cards)
    return Command(
        name=phrasing.command,
        players=tuple(player for match in path.matches for player in match.players),
        numbers=tuple(number for match in path.matches for number in match.numbers),
        cards=cards[::-1] if phrasing.backwards else cards,
        choices=tuple(choice for match in path.matches for choice in match.choices),
    )


def is_anchored(path: Path, tokens: Sequence[RequestToken], action: Action | None) -> bool:
    """Whether enough of the phrasing's own words were said for the rest to be trusted."""
    list_words, negations = {*vocabulary().articles, vocabulary().conjunction}, vocabulary().negations
    words = [match for match in path.matches if not _fills_slot(match) and match.read_as not in list_words]
    unknown = any(match.unknown for match in path.matches)
    if path.missing >= LEAST_ANCHOR and (unknown or any(match.read_as in negations for match in words)):
        return False
    if path.missing and any(match.free for match in path.matches):
        return False
    anchor = sum(match.gain for match in words if match.credit >= SURE_CREDIT or not unknown)
    if anchor >= max(LEAST_ANCHOR, path.missing + LEAST_ANCHOR / 2) or not any(
        map(_fills_slot, path.matches)
    ):
        return True
    # A mere name or number is a command only when that is on offer, and an unknown word only when asked for.
    is_most_of_it = path.gain >= LEAST_UNANCHORED * sum(token.weight for token in tokens)
    return action is not None and is_most_of_it and (action.bare or not unknown)


def _repaired(path: Path, tokens: Sequence[RequestToken]) -> str:
    """Words that had to be bent far stay as heard, or meaning would only echo the wording."""
    texts = [token.text for token in tokens]
    for match in reversed(path.matches):
        is_a_word = all(map(in_dictionary, texts[match.start : match.end]))
        if match.read_as and (match.credit >= LEAST_CREDIT_TO_REPAIR or not is_a_word or _fills_slot(match)):
            texts[match.start : match.end] = [match.read_as]
    return " ".join(texts)


def _fills_slot(match: Match) -> bool:
    return bool(match.players or match.numbers or match.cards or match.choices)


def _is_denied(tokens: Sequence[RequestToken], explained: Collection[int]) -> bool:
    """Whether a "not" outside the phrasing bears on it, as in "I do not want to give up"."""
    if vocabulary().negation_follows:
        return any(at in explained for at in in_denied_clauses(tokens, but_for=explained))
    for at, token in enumerate(tokens):
        if token.text in vocabulary().negations and at not in explained and not token.ends_clause:
            following = (later for later in range(at + 1, len(tokens)) if tokens[later].weight > 0.5)
            if next(following, None) in explained:
                return True
    return False
