"""Seeking help, bargaining and conferring, within one retelling."""

from functools import partial

from voice_referee.games.fabula_rasa.hourglass import Hourglass
from voice_referee.games.fabula_rasa.options import StoryOptions
from voice_referee.games.fabula_rasa.part import Offer, Part
from voice_referee.games.fabula_rasa.rules import check_helper
from voice_referee.games.fabula_rasa.rules.moves import ChooseHelper
from voice_referee.host.announcer import listed
from voice_referee.host.outputs import Asked, Notice
from voice_referee.host.script import Question, Table, Timer
from voice_referee.rules.actions import Action, Argument, Command, a_player, choices_of
from voice_referee.rules.base import IllegalMove, require
from voice_referee.rules.seats import clockwise_from, find_player

REMIND_AFTER = 8.0
CARRY_ON = 'Say "Referee, carry on" when you are ready.'


class Helping(Part):
    def __init__(self, table: Table, options: StoryOptions, hourglass: Hourglass) -> None:
        super().__init__(table, options)
        self.seeking = False
        self.conferring = False
        self._willing: list[str] = []
        self._hourglass = hourglass

    @property
    def _others(self) -> tuple[str, ...]:
        return clockwise_from(self.state.players, self.state.teller)

    def prompt(self) -> str | None:
        state = self.state
        if self.conferring and state.help:
            return f"{state.teller} and {state.help.player} confer. {CARRY_ON}"
        if self._willing and not state.help:
            return f"{state.teller}, you may take help from {listed(self._willing)}."
        return f"{state.teller} needs help. Who helps?" if self.seeking else None

    def offers(self) -> list[Offer]:
        teller, others = (self.state.teller,), self._others
        if self.conferring:
            return [(Action(name="resume", label="Carry on", key="p", seats=teller), self._carry_on)]
        if self.state.help or not others:
            return []
        arguments = [a_player("Who helps", others)]
        if (most := len(self.state.middle)) > 1:
            prices = choices_of(*range(1, most + 1))
            arguments.append(Argument(field="numbers", label="For how many cards", choices=prices, least=0))
        who = a_player("Who offers", others).model_copy(update={"least": 0})
        choose = Action(
            name="helper", label="... helps me", key="e", arguments=tuple(arguments), seats=teller
        )
        return [
            (Action(name="help", label="I need help", key="h", seats=teller), self._seek),
            (choose.model_copy(update={"minor": not (self.seeking or self._willing)}), self._choose),
            (
                Action(name="offer_help", label="Offer help", key="b", arguments=(who,), seats=others),
                self._offer,
            ),
        ]

    def timers(self) -> list[Timer]:
        remind = partial(self.table.say, CARRY_ON)
        return [Timer("conferring", REMIND_AFTER, remind, quiet=True)] if self.conferring else []

    def story_went_on(self) -> None:
        self.seeking, self.conferring, self._willing = False, False, []

    def _seek(self, _: Command) -> None:
        teller = self.state.teller
        self.seeking = True
        self._hourglass.stand_for_help()
        self.table.listen_again()
        self.table.publish(Notice(event="help", player=teller))
        self.table.say(f"{teller}, name your helper.", f"Who helps {teller}?", sound="ok")

    def _offer(self, command: Command) -> None:
        player = command.seat or self._named(command, "Say who offers to help.")
        require(player in self._others, "The storyteller needs another player to help.")
        if player not in self._willing:
            self._willing.append(player)
            self.table.publish(Notice(event="help_offered", player=player))
            self.table.say(f"{player} offers help.", sound="ok", when="if_quiet" if self.seeking else "never")

    def _choose(self, command: Command) -> None:
        helper = self._named(command, "Say who helps you.")
        price = command.numbers[0] if command.numbers else 1
        move = ChooseHelper(player=helper, bargain=price - 1)
        check_helper(self.state, move)
        if not move.bargain:
            self._agree(move)
            return
        text = f"{helper}, will you help for {price} cards: this one, and {move.bargain} from the middle?"
        no_deal = partial(self.table.say, "No deal.", "No bargain, then.")
        asked = Asked(kind="bargain", text=text, player=helper)
        self.table.ask(
            Question(asked, partial(self._agree, move), no_deal, no_deal, labels=("Deal", "No deal"))
        )
        self.table.say(text)

    def _named(self, command: Command, otherwise: str) -> str:
        if command.players:
            return find_player(self.state.players, command.players[0])
        if len(candidates := self._willing or self._others) == 1:
            return candidates[0]
        raise IllegalMove(otherwise)

    def _agree(self, move: ChooseHelper) -> None:
        self.table.play(move)
        self.seeking, self.conferring = False, True
        self._hourglass.lift()
        self.table.listen_again()

    def _carry_on(self, _: Command) -> None:
        self.conferring = False
        self.table.listen_again()
        self.table.say(sound="ok")
