"""Picks a command's arguments out of a free sentence, whose other words may be anything."""

from collections.abc import Iterator, Sequence

from voice_referee.judging.classifier import Classifier
from voice_referee.language.sounds import in_dictionary
from voice_referee.rules.actions import Command
from voice_referee.talk.alignment import Match, align
from voice_referee.talk.gist import is_name, plainly_said
from voice_referee.talk.patterns import Literal, Slot, leaves
from voice_referee.talk.phrasebook import Phrasing
from voice_referee.talk.reading import command_of
from voice_referee.talk.slots import LIKELY_NAME, Slots
from voice_referee.talk.topics import cards_touched_on
from voice_referee.talk.vocabulary import vocabulary

LEAST_CUE = 0.15
"""A word that speaks for the command by this much is part of asking for it, and no argument."""
NUMBERS = frozenset({"number", "digits", "total"})


class Arguments:
    def __init__(self, slots: Slots, phrasings: Sequence[Phrasing], model: Classifier) -> None:
        self._slots, self._tokens = slots, slots.tokens
        self._phrasings = phrasings
        self._model = model

    def fill(self, name: str, label: str) -> Command | None:
        """By the label's first phrasing that fits. None if an argument is missing, or in doubt."""
        phrasings = [phrasing for phrasing in self._phrasings if phrasing.command == label]
        kinds = {leaf.kind for each in phrasings for leaf in leaves(each.pattern) if isinstance(leaf, Slot)}
        for phrasing in phrasings:
            path = align(phrasing.pattern, lambda leaf: self._find(leaf, name, label))
            if path and not path.missing and not self._is_in_doubt(path.matches, kinds):
                return command_of(path, phrasing).model_copy(update={"name": name})
        return None if phrasings else Command(name=name)

    def _find(self, leaf: Literal | Slot, name: str, label: str) -> Sequence[Match]:
        found = self._slots.find(leaf) if leaf != Slot("topic") else []
        match leaf:
            case Slot("name"):
                return self._newcomers(found, label)
            case Slot("words"):
                return self._free_words(found, label)
            case Slot("topic"):
                return self._topics(name)
            case Slot("picture"):
                return [match for match in found if match.credit > LIKELY_NAME]
            case Slot("any_card"):
                return [match for match in found if not match.unknown or self._has_article(match)]
            case Slot(kind) if kind in NUMBERS:
                return self._numbers(kind)
            case Slot(kind):
                return plainly_said(self._slots, kind)
        return [match for match in found if match.credit == 1]

    def _numbers(self, kind: str) -> list[Match]:
        """ "One" is a number only where nothing else is, or where it ends its clause."""
        found = plainly_said(self._slots, kind)
        others = [match for match in found if match.numbers != (1,)]
        if others or not found:
            return others
        return [match for match in found if not self._tokens[match.start - 1].is_content or kind == "total"]

    def _newcomers(self, found: Sequence[Match], label: str) -> list[Match]:
        names = [
            match
            for match in found
            if is_name(self._tokens, match.start)
            or not (in_dictionary(self._tokens[match.start].text) or self._is_cue(match.start, label))
        ]
        new = [match for match in names if match.players[0] not in self._slots.context.players] or names
        return new if len({match.players for match in new}) == 1 else []

    def _free_words(self, found: Sequence[Match], label: str) -> list[Match]:
        """A name if there is one. Else the words that have nothing to do with asking, nearest to the card."""
        cards = plainly_said(self._slots, "card")[-1:]
        taken = {at for card in cards for at in range(card.start, card.end)}
        free = [match for match in found if taken.isdisjoint(range(match.start, match.end))]
        free = [each for each in free if self._tokens[each.start].text not in vocabulary().exclamations]
        names = [each for each in free if all(is_name(self._tokens, at) for at in (each.start, each.end - 1))]
        odd = [each for each in free if not any(self._is_cue(at, label) for at in self._content(each))]
        anchor = cards[0].start if cards else len(self._tokens)
        # Of words that the classifier has met, any may be part of asking.
        unmet = [each for each in odd if self._tokens[each.start].text not in self._model.of_cues]
        ranked = sorted(names or unmet or odd, key=lambda each: (-each.gain, abs(each.start - anchor)))
        return ranked[:1]

    def _topics(self, name: str) -> list[Match]:
        action = self._slots.context.action(name)
        telling = [token for token in self._tokens if token.is_content]
        groups = [{choice.value for choice in each.choices} for each in action.arguments] if action else []
        cards = cards_touched_on(telling, self._slots.context.cards_on_offer, groups, self._slots.meaning)
        return [Match(0, len(self._tokens), 1, 1, "", cards=cards)] if cards else []

    def _is_in_doubt(self, used: Sequence[Match], kinds: set[str]) -> bool:
        """Whether a player, number or card of a kind that the command takes is left over, or was garbled."""
        taken = {at for match in used for at in range(match.start, match.end)}
        values = {value for match in used for value in _values(match)}
        left = [
            match
            for match in self._rivals(kinds)
            if match.start not in taken and (match.numbers or not values.issuperset(_values(match)))
        ]
        others = [at for at in range(len(self._tokens)) if at not in taken]
        lacks_player = "player" in kinds and not any(match.players or match.cards for match in used)
        last_number = max((match.start for match in used if match.numbers), default=0)
        return bool(
            left
            or (lacks_player and any(is_name(self._tokens, at) for at in others))
            or any(self._is_garbled(at) for at in others if at < last_number)
        )

    def _rivals(self, kinds: set[str]) -> Iterator[Match]:
        if "player" in kinds and "words" not in kinds:
            yield from plainly_said(self._slots, "player")
        if "card" in kinds:
            yield from (match for match in plainly_said(self._slots, "card") if self._is_longest(match))
        if kinds & NUMBERS:
            yield from (match for match in plainly_said(self._slots, "number") if match.numbers != (1,))

    def _is_longest(self, match: Match) -> bool:
        cards = plainly_said(self._slots, "card")
        return not any(
            each.start <= match.start and match.end <= each.end and each.gain > match.gain for each in cards
        )

    def _is_garbled(self, at: int) -> bool:
        """An unknown word that stands alone between commas may have been a name or a number."""
        token = self._tokens[at]
        is_alone = token.ends_clause and (not at or self._tokens[at - 1].ends_clause)
        return is_alone and token.is_content and token.text not in vocabulary().exclamations

    def _is_cue(self, at: int, label: str) -> bool:
        weights = self._model.of_cues.get(self._tokens[at].text)
        return weights is not None and bool(weights[self._model.labels.index(label)] >= LEAST_CUE)

    def _has_article(self, match: Match) -> bool:
        return match.start > 0 and self._tokens[match.start - 1].text in vocabulary().articles

    def _content(self, match: Match) -> list[int]:
        return [at for at in range(match.start, match.end) if self._tokens[at].is_content]


def _values(match: Match) -> tuple[str | int, ...]:
    return (*match.players, *match.numbers, *match.cards)
