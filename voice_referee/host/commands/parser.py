"""Reads the words of one request as a command."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from voice_referee.hearing.sounds import is_english
from voice_referee.hearing.words import Word
from voice_referee.host.actions import Command
from voice_referee.host.commands.alignment import Match, Path, align
from voice_referee.host.commands.context import Context
from voice_referee.host.commands.meaning import Embed, Meaning
from voice_referee.host.commands.patterns import Literal, leaves
from voice_referee.host.commands.phrasebook import Phrasebook, Phrasing
from voice_referee.host.commands.slots import STAND_INS, Slots
from voice_referee.host.commands.tokens import NEGATIONS, Token, as_heard, plain, tokenise, weight

MOST_TOKENS = 40
MOST_REMEMBERED = 100
SURE_WORDING = 0.85
AS_LABELLED = 0.94
SURE_CREDIT = 0.8
"""Below this, a name or number was bent so far that it is worth hearing again."""
LEAST_SCORE = 0.57
MEANING_SHARE = 0.65
NEAR_TIE = 0.03
BONUS_ON_OFFER = 0.1
BONUS_ASKED = 0.05
LEAST_ANCHOR = 0.5
LEAST_UNANCHORED = 0.55
LEAST_CREDIT_TO_REPAIR = 0.65
LIST_WORDS = ("a", "an", "the", "and")
COMMONEST = 2
MOST_COMPARED = 8
"""How many of the best-worded commands are also compared by meaning."""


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
    score: float = 0.0

    @property
    def has_unknown_names(self) -> bool:
        return any(match.unknown for match in self.fillings)

    @property
    def sure(self) -> bool:
        return (
            self.wording >= SURE_WORDING
            and all(match.credit >= SURE_CREDIT for match in self.fillings)
            and not self.has_unknown_names
        )


class Parser:
    def __init__(self, phrasebook: Phrasebook, embed: Embed) -> None:
        self._phrasebook = phrasebook
        self._meaning = Meaning(embed)
        self._context = Context()
        self._read_before: dict[tuple[tuple[Word, ...], frozenset[str] | None], Reading | None] = {}
        self._examples: dict[str, list[str]] = {}
        for phrasing in phrasebook:
            self._examples.setdefault(phrasing.command, []).append(example(phrasing))

    def read(
        self, words: Sequence[Word], context: Context, only: frozenset[str] | None = None
    ) -> Reading | None:
        """None if the words fit no command well, or two about equally."""
        # The same words come back with every pass of hearing until their request is over.
        if context != self._context or len(self._read_before) > MOST_REMEMBERED:
            self._context, self._read_before = context, {}
        key = (tuple(words), only)
        if key not in self._read_before:
            self._read_before[key] = self._read(words, context, only)
        return self._read_before[key]

    def key_words(self, context: Context) -> list[str]:
        """The words of substance in the commonest ways to say the commands on offer."""
        examples = (self._examples.get(action.name, [])[:COMMONEST] for action in context.actions)
        words = (word for some in examples for sentence in some for word in sentence.split())
        return [word for word in dict.fromkeys(words) if weight(word) == 1 and word not in STAND_INS.values()]

    def _read(self, words: Sequence[Word], context: Context, only: frozenset[str] | None) -> Reading | None:
        tokens = tokenise(words)
        if not 0 < len(tokens) <= MOST_TOKENS:
            return None
        slots = Slots(tokens, context, self._meaning)
        readings = self._by_label(tokens, slots, context, only) or self._by_wording(
            tokens, slots, context, only
        )
        if plainly_said := [reading for reading in readings if reading.sure]:
            readings = [replace(reading, score=reading.wording) for reading in plainly_said]
        else:
            readings = [self._with_meaning(reading) for reading in readings[:MOST_COMPARED]]
        ranked = sorted(readings[::-1], key=lambda reading: -reading.score - _bonus(reading, context))
        ranks = [reading.score + _bonus(reading, context) for reading in ranked]
        if not ranked or ranked[0].score < LEAST_SCORE:
            return None
        # Between commands that can only be refused, a tie does no harm.
        if ranks[1:] and ranks[0] - ranks[1] < NEAR_TIE and any(_bonus(each, context) for each in ranked[:2]):
            return None
        return replace(ranked[0], command=ranked[0].command.model_copy(update={"words": as_heard(words)}))

    def _by_label(
        self, tokens: Sequence[Token], slots: Slots, context: Context, only: Collection[str] | None
    ) -> list[Reading]:
        """What a button says can always be said, whatever else the phrasebook would make of it."""
        for action in context.actions:
            if action.arguments or (only is not None and action.name not in only):
                continue
            own = next(
                (each for each in self._phrasebook if each.command == action.name), Phrasing(action.name, ())
            )
            others = [
                each.pattern for each in self._phrasebook if each.by_label and each.command == action.label
            ]
            for pattern in (tuple(map(Literal, plain(action.label))), *others):
                path = align(pattern, slots.find)
                if (
                    path
                    and not path.missing
                    and (reading := _reading(path, own, tokens)).wording >= AS_LABELLED
                ):
                    return [reading]
        return []

    def _by_wording(
        self, tokens: Sequence[Token], slots: Slots, context: Context, only: Collection[str] | None
    ) -> list[Reading]:
        """The best reading as each command, best first."""
        best: dict[str, Reading] = {}
        for phrasing in self._phrasebook:
            if phrasing.by_label or (only is not None and phrasing.command not in only):
                continue
            path = align(phrasing.pattern, slots.find)
            rival = best.get(phrasing.command)
            if (
                path
                and (not rival or path.gain > rival.gain)
                and _is_anchored(path, phrasing, tokens, context)
            ):
                best[phrasing.command] = _reading(path, phrasing, tokens)
        readings = [reading for reading in best.values() if reading.coverage]
        return sorted(readings, key=lambda reading: -reading.wording - _bonus(reading, context))

    def _with_meaning(self, reading: Reading) -> Reading:
        meaning = max(self._meaning.similarities(reading.repaired, self._examples[reading.command.name]))
        return replace(reading, score=MEANING_SHARE * meaning + (1 - MEANING_SHARE) * reading.wording)


def example(phrasing: Phrasing) -> str:
    said = leaves(phrasing.pattern, first_only=True)
    words = [leaf.text if isinstance(leaf, Literal) else STAND_INS[leaf.kind] for leaf in said]
    return " ".join(words).removesuffix(" and")


def _bonus(reading: Reading, context: Context) -> float:
    action = context.action(reading.command.name)
    return BONUS_ON_OFFER + BONUS_ASKED * action.bare if action else 0.0


def _is_anchored(path: Path, phrasing: Phrasing, tokens: Sequence[Token], context: Context) -> bool:
    """Whether enough of the phrasing's own words were said for the rest to be trusted."""
    words = [match for match in path.matches if not _fills_slot(match) and match.read_as not in LIST_WORDS]
    if path.missing >= LEAST_ANCHOR and any(match.read_as in NEGATIONS for match in words):
        return False
    unknown = any(match.unknown for match in path.matches)
    if unknown and path.missing >= LEAST_ANCHOR:
        return False
    anchor = sum(match.gain for match in words if match.credit >= SURE_CREDIT or not unknown)
    if anchor >= LEAST_ANCHOR or not any(map(_fills_slot, path.matches)):
        return True
    # A mere name or number is a command only when that is on offer, and a mere unknown word only when asked for.
    action = context.action(phrasing.command)
    is_most_of_it = path.gain >= LEAST_UNANCHORED * sum(token.weight for token in tokens)
    return action is not None and is_most_of_it and (action.bare or not unknown)


def _reading(path: Path, phrasing: Phrasing, tokens: Sequence[Token]) -> Reading:
    fillings = tuple(filter(_fills_slot, path.matches))
    cards = tuple(card for match in fillings for card in match.cards)
    command = Command(
        name=phrasing.command,
        players=tuple(player for match in fillings for player in match.players),
        numbers=tuple(number for match in fillings for number in match.numbers),
        cards=cards[::-1] if phrasing.backwards else cards,
        choices=tuple(choice for match in fillings for choice in match.choices),
    )
    explained = {at for match in path.matches for at in range(match.start, match.end)}
    total = sum(token.weight for token in tokens)
    coverage = 0.0 if _is_denied(tokens, explained) else sum(tokens[at].weight for at in explained) / total
    return Reading(
        command, phrasing, path.gain, path.gain / total, coverage, fillings, _repaired(path, tokens)
    )


def _repaired(path: Path, tokens: Sequence[Token]) -> str:
    """Words that had to be bent far stay as heard, or meaning would only echo the wording."""
    texts = [token.text for token in tokens]
    for match in reversed(path.matches):
        is_a_word = all(map(is_english, texts[match.start : match.end]))
        if match.read_as and (match.credit >= LEAST_CREDIT_TO_REPAIR or not is_a_word or _fills_slot(match)):
            texts[match.start : match.end] = [match.read_as]
    return " ".join(texts)


def _fills_slot(match: Match) -> bool:
    return bool(match.players or match.numbers or match.cards or match.choices)


def _is_denied(tokens: Sequence[Token], explained: Collection[int]) -> bool:
    """Whether a "not" outside the phrasing bears on it, as in "I do not want to give up"."""
    for at, token in enumerate(tokens):
        if token.text in NEGATIONS and at not in explained and not token.ends_clause:
            following = (later for later in range(at + 1, len(tokens)) if tokens[later].weight > 0.5)
            if next(following, None) in explained:
                return True
    return False
