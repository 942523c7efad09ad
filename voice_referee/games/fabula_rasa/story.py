"""What Fabula Rasa and practice share: new cards are worked in, and the pile is retold."""

from collections.abc import Sequence
from typing import TypeVar

from voice_referee.cards.model import Deck
from voice_referee.errors import RefereeError
from voice_referee.games.fabula_rasa.commentary import Commentary
from voice_referee.games.fabula_rasa.listeners import Begun
from voice_referee.games.fabula_rasa.new_cards import NewCards
from voice_referee.games.fabula_rasa.options import StoryOptions
from voice_referee.games.fabula_rasa.part import Offer
from voice_referee.games.fabula_rasa.retelling import COUNTS, NOT_ME, Retelling
from voice_referee.games.fabula_rasa.rules import moves
from voice_referee.games.fabula_rasa.rules.events import Drawn
from voice_referee.games.fabula_rasa.rules.state import FabulaState, FabulaView, view
from voice_referee.host.announcer import counted
from voice_referee.host.script import Script, Stretch, Table, Timer, chance
from voice_referee.judging.findings import Finding, Reveal
from voice_referee.rules.actions import Action, Command
from voice_referee.rules.base import Event, Move

StateT = TypeVar("StateT", bound=FabulaState)
OptionsT = TypeVar("OptionsT", bound=StoryOptions)


def shuffled(deck: Deck, seed: int, least: int) -> tuple[str, ...]:
    if len(deck.cards) < least:
        raise RefereeError(f"This game needs at least {least} cards, and {deck.name} has {len(deck.cards)}.")
    cards = [card.id for card in deck.cards]
    chance(seed, "shuffle").shuffle(cards)
    return tuple(cards)


def is_reshuffled(saved: FabulaState, fresh: FabulaState) -> bool:
    same_cards = sorted(saved.stock) == sorted(fresh.stock)
    return same_cards and saved.teller in saved.players and saved == fresh.but(stock=saved.stock)


class StoryScript(Script[StateT, OptionsT]):
    phrasebooks = ("fabula-rasa",)
    default_deck = "seemannsgarn"

    def __init__(self, table: Table, options: OptionsT) -> None:
        super().__init__(table, options)
        self.commentary = Commentary(table, options)
        self.new_cards = NewCards(table, options)
        self._retelling: tuple[int, Retelling] | None = None

    @property
    def retelling(self) -> Retelling:
        """The hourglass and the rest are new each turn."""
        if not self._retelling or self._retelling[0] != self.state.turns:
            self._retelling = (self.state.turns, Retelling(self.table, self.options))
        return self._retelling[1]

    def view(self, viewer: str | None) -> FabulaView:
        return view(self.state, self.state.teller if viewer is None and self.new_cards.public else viewer)

    def scores(self) -> dict[str, int]:
        return self.state.scores

    def turn(self) -> str | None:
        return None if self.state.winners else self.state.teller

    def prompt(self) -> str:
        state = self.state
        match state.phase:
            case "draw":
                return self.commentary.ask_for_cards()
            case "add" if state.opening and not state.pile:
                return f"{state.teller}, open a story with {counted(len(state.hand), 'new card')}."
            case "add":
                return f"{state.teller}, work in {counted(len(state.hand), 'more card')}."
            case "added":
                return f"{state.teller} finishes the story."
            case "roll":
                return f"{state.teller}, roll the die."
            case "retell":
                task = "go on with" if state.revealed else "retell"
                return self.retelling.helping.prompt() or f"{state.teller}, {task} the story."
            case "over":
                return "The game is over."

    def recap(self) -> str:
        state, the = self.state, self.commentary.the
        if state.phase == "add" and self.new_cards.public and not self.options.screen:
            return f"{state.teller}, work in {the(*state.hand)}."
        if state.phase == "retell" and state.revealed and not self.retelling.helping.prompt():
            return self.retelling.go_on()
        return self.prompt()

    def offers(self) -> list[Offer]:
        offers = self.retelling.offers() if self.state.phase == "retell" else []
        if self.table.question:
            return offers
        if isinstance(call := self.table.last_move, moves.Mistake) and not self._next_turn_is_under_way:
            overrules: list[Offer] = [
                (COUNTS, lambda _: self._overrule(call)),
                (NOT_ME, lambda _: self._overrule(None)),
            ]
            offers = overrules + [offer for offer in offers if offer[0] != COUNTS]
        return offers if self.state.winners else offers + self.new_cards.offers()

    def actions(self) -> list[Action]:
        return [action for action, _ in self.offers()]

    def obey(self, command: Command) -> None:
        next(obey for action, obey in self.offers() if action.name == command.name)(command)

    def why_not(self, command: Command) -> str:
        if self.state.phase != "retell":
            return f"Not now. {self.prompt()}"
        if command.name == "hourglass":
            return "The sand is still running."
        if command.name in ("help", "helper", "offer_help") and self.state.help:
            return "Only one helper a turn."
        return "No foul was called." if command.name == "not_me" else "Not now."

    def announce(self, event: Event) -> None:
        if isinstance(event, Drawn):
            self.new_cards.show()
        self.commentary.announce(event)

    def outcome(self, events: Sequence[Event]) -> str:
        return self.commentary.outcome(events)

    def proceed(self) -> Move | None:
        state = self.state
        if state.phase == "draw" and state.box_stock is None:
            return moves.Draw(cards=state.stock[: state.wanted])
        return None

    def stretch(self) -> Stretch | None:
        if self.state.phase == "retell":
            return self.retelling.stretch()
        return self.new_cards.stretch() if self.state.phase in ("add", "added") else None

    def found(self, finding: Finding | Begun) -> None:
        if self.state.phase == "retell":
            self.retelling.found(finding)
        elif isinstance(finding, Reveal):
            self.new_cards.found(finding)

    def timers(self) -> list[Timer]:
        if self.state.phase == "retell":
            return self.retelling.timers()
        return self.new_cards.timers() if self.state.phase in ("add", "added") else []

    def rewound(self) -> None:
        self._retelling = None
        self.commentary.unnamed = []
        self.new_cards.show()

    def input_ended(self) -> None:
        """The game can be resumed, so a story that breaks off here is no mistake."""
        if self.state.phase == "retell" and not self.table.question:
            self.retelling.look_back(self.retelling.take_reveals)
        elif self.state.phase == "add":
            self.new_cards.look_back()

    @property
    def _next_turn_is_under_way(self) -> bool:
        if self.state.phase != "retell":
            return False
        return self.retelling.begun or not self.retelling.may_overrule_last_turn

    def _overrule(self, counts: moves.Mistake | None) -> None:
        self.table.take_back()
        self.retelling.begun = True
        if counts:
            self.retelling.calls.let_it_count(counts)
        else:
            self.retelling.calls.withdraw()
