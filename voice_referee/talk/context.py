"""What the table may be talking about at a moment."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice_referee.cards.model import Card
from voice_referee.rules.actions import Action
from voice_referee.talk.names import as_said


@dataclass(frozen=True)
class Context:
    actions: Sequence[Action] = ()
    players: Sequence[str] = ()
    cards: Sequence[Card] = ()
    correctable: Sequence[str] = ()
    """The cards that the referee knows only by what the players called them."""
    question: str = ""
    """The kind of the yes-or-no question that is open."""
    paused: bool = False

    def action(self, name: str) -> Action | None:
        return next((action for action in self.actions if action.name == name), None)

    @property
    def names(self) -> list[str]:
        """The players, as an engine should expect to hear them."""
        return [as_said(player) for player in self.players]

    @property
    def asked(self) -> frozenset[str]:
        """The commands that answer an open question."""
        return frozenset(action.name for action in self.actions if action.bare)

    @property
    def awaits_words(self) -> bool:
        """Whether the referee has asked for something that its phrasings must find, such as a number."""
        return bool(self.asked) and not self.question

    @property
    def cards_on_offer(self) -> tuple[Card, ...]:
        """The cards that some action lets a player choose from."""
        known = {card.id: card for card in self.cards}
        offered = {
            choice.value: known.get(choice.value) or Card(choice.value, choice.label)
            for action in self.actions
            for argument in action.arguments
            if argument.field == "cards"
            for choice in argument.choices
        }
        return tuple(offered.values())
