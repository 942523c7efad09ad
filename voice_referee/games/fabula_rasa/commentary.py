"""The referee's words for what happens. No line tells where a face-down card lies."""

from collections.abc import Sequence

from voice_referee.games.fabula_rasa.helping import CARRY_ON
from voice_referee.games.fabula_rasa.options import StoryOptions
from voice_referee.games.fabula_rasa.part import Part
from voice_referee.games.fabula_rasa.rules import events
from voice_referee.host.announcer import counted, listed
from voice_referee.host.script import Table
from voice_referee.judging.findings import MistakeKind
from voice_referee.rules.base import Event, Revealed, Winner

REASONS = {
    MistakeKind.FORGOTTEN: "Forgotten.",
    MistakeKind.OUT_OF_ORDER: "That was out of order.",
    MistakeKind.REMOVED_CARD: "That card is out of the story.",
    MistakeKind.WRONG_TERM: "That term does not fit.",
    MistakeKind.EARLY_REVEAL: "Revealed too early.",
    MistakeKind.LATE_REVEAL: "Revealed too late.",
}


class Commentary(Part):
    def __init__(self, table: Table, options: StoryOptions) -> None:
        super().__init__(table, options)
        self.unnamed: list[Revealed] = []
        """Cards told figuratively, which a table with no screen has not seen."""

    def announce(self, event: Event) -> None:
        say = self.table.say
        match event:
            case Revealed():
                say(sound="reveal")
                if event.figurative and event.term and not self.options.screen:
                    self.unnamed.append(event)
                if self.state.phase == "added":
                    self._name_figurative_cards()
            case events.TurnBegan(player=player) if self.state.phase == "roll" and self._box:
                say(f"{player}, roll the die.", f"Your roll, {player}.")
            case events.TurnBegan(player=player) if self.state.phase == "draw" and self._box:
                say(self.ask_for_cards())
            case events.Drawn():
                self._announce_draw(event)
            case events.Rolled(player=player, value=value):
                card = self.the(event.card)
                rolled = "" if self._box else f"{player} rolls a {value}. "
                say(f"{rolled}Out goes {card}.", f"{rolled}The reward is {card}.", sound="roll")
            case events.RetellingBegan(player=player):
                at_stake = f", for {len(self.state.middle)} cards" if len(self.state.middle) > 1 else ""
                say(
                    f"{player}, tell the story{at_stake}.",
                    f"Your story, {player}{at_stake}.",
                    f"Over to you, {player}{at_stake}.",
                )
            case events.Flawless():
                say("Flawless!", "Well told!", "Not a word out of place!", sound="reward")
                self._name_figurative_cards()
            case events.Rewarded(player=player, cards=cards):
                self._announce_reward(player, cards)
            case events.Mistaken():
                card = self.the(event.card)
                say(f"{REASONS[event.kind]} The card was {card}.", f"{REASONS[event.kind]} It was {card}.")
                self._name_figurative_cards()
            case events.HelperChosen(helper=helper):
                say(f"{helper} helps. Confer. {CARRY_ON}", sound="ok")
            case events.Corrected():
                say("Corrected.", "Noted.", sound="ok")
            case Winner(players=(player,)):
                say(f"{player} wins with {counted(event.scores[player], 'card')}!", sound="win")
            case Winner():
                why = "" if self.state.target_is_held else "No cards are left. "
                say(f"{why}{listed(event.players)} share the win!", sound="win")

    def ask_for_cards(self) -> str:
        state = self.state
        missing = counted(state.hand_size - len(state.hand), "more card" if state.hand else "card")
        return f'{state.teller}, draw {missing} and say "Referee, my cards are", and their names.'

    def outcome(self, happened: Sequence[Event]) -> str:
        parts = []
        for event in happened:
            if isinstance(event, events.Mistaken):
                heard = f' The referee heard "{event.term}".' if event.term else ""
                parts.append(f"{REASONS[event.kind]}{heard} The card was {self.the(event.card)}.")
            elif isinstance(event, events.Flawless):
                parts.append("Flawless!")
            elif isinstance(event, events.Rewarded):
                parts.append(f"{event.player} takes {self.the(*event.cards)}.")
        return " ".join(parts)

    @property
    def _box(self) -> bool:
        return self.state.box_stock is not None

    def _announce_draw(self, event: events.Drawn) -> None:
        state, player = self.state, event.player
        read_out = self._box or not (self.options.screen or self.table.has_phone(player))
        if state.phase == "draw":
            self.table.say(f"I have {self.the(*state.hand)}. {state.hand_size - event.count} more, please.")
            return
        cards = self.the(*state.hand) if read_out else counted(event.count, "new card")
        if state.opening:
            self.table.say(f"{player}, open a story with {cards}.", f"{player}, begin a story with {cards}.")
        else:
            self.table.say(f"Go on with {cards}.", f"Now add {cards}.", f"Work in {cards}.")

    def _announce_reward(self, player: str, cards: tuple[str, ...]) -> None:
        state = self.state
        prize = self.the(*cards) if len(cards) < 3 else counted(len(cards), "card")
        score = state.scores[player]
        if state.target == score + 1 and not state.winners:
            self.table.say(f"{player} takes {prize}, and needs one more.")
        else:
            self.table.say(f"{player} takes {prize}.", f"{player} gets {prize}, and has {score}.")

    def _name_figurative_cards(self) -> None:
        # By the alphabet, so that the list is no crib for the next storyteller.
        named = sorted(f'"{reveal.term}" was {self.the(reveal.card)}' for reveal in self.unnamed)
        self.unnamed = []
        if named:
            self.table.say(listed(named) + ".")
