"""Working new cards into the story: no mistake is possible, and the order may be corrected."""

from collections.abc import Callable, Sequence
from functools import partial

from voice_referee.games.fabula_rasa.listeners import NewCardsListener
from voice_referee.games.fabula_rasa.part import Offer, Part
from voice_referee.games.fabula_rasa.rules.moves import PassPile, Reorder, RevealCard
from voice_referee.host.script import Stretch, Timer
from voice_referee.judging import findings
from voice_referee.language.messages import worded
from voice_referee.rules.actions import Action, Argument, Command
from voice_referee.rules.base import Event, IllegalMove, require

PROMPT_AFTER = 20.0
BREATH = 2.0
CORRECTION_WAIT = 3.0
"""Seconds of silence after the last new card before the pile is passed on."""
LONGEST_CORRECTION_WAIT = 15.0


class NewCardsShown(Event):
    """A hand that the table sees, because its player has no phone."""

    event: str = "new_cards"
    player: str
    cards: tuple[str, ...]


class NewCards(Part):
    _overdue: object = None

    @property
    def public(self) -> bool:
        return not self.table.has_phone(self.state.teller)

    def show(self) -> None:
        if self.public and self.state.hand:
            self.table.publish(NewCardsShown(player=self.state.teller, cards=self.state.hand))

    def stretch(self) -> Stretch[findings.Reveal]:
        hand = [self.table.card(card) for card in self.state.hand]
        return Stretch(partial(NewCardsListener, hand), self.found)

    def timers(self) -> list[Timer]:
        state = self.state
        moment = (state.turns, state.hand, state.pile)
        if state.phase == "added":
            return [
                Timer(
                    ("pass", moment), CORRECTION_WAIT, self.pass_pile, quiet=True, grace=BREATH, patient=True
                ),
                Timer(("pass-anyway", moment), LONGEST_CORRECTION_WAIT, self.pass_pile, patient=True),
            ]
        if self._overdue == moment:
            return [Timer(("prompt", moment), BREATH, partial(self.look_back, self._prompt), quiet=True)]
        return [Timer(("overdue", moment), PROMPT_AFTER - BREATH, partial(setattr, self, "_overdue", moment))]

    def found(self, finding: findings.Reveal) -> None:
        self.table.light(finding.term, finding.at)
        self.table.play(RevealCard(card=finding.card, term=finding.term, figurative=finding.figurative))

    def look_back(self, in_vain: Callable[[], None] = lambda: None) -> None:
        def take(reveals: Sequence[findings.Reveal] | None) -> None:
            for reveal in reveals or ():
                self.found(reveal)
            if not reveals:
                in_vain()

        self.table.consult(NewCardsListener, NewCardsListener.finish, take)

    def pass_pile(self) -> None:
        self.table.play(PassPile(), automatic=True)

    def offers(self) -> list[Offer]:
        state = self.state
        offers: list[Offer] = []
        seats = (state.teller,)
        if state.phase == "add":
            which = Argument(
                field="cards", label=worded("fabula-rasa.which-card"), choices=self.choices(state.hand)
            )
            action = Action(
                name="that_was",
                label=worded("fabula-rasa.action-that-was"),
                key="t",
                arguments=(which,),
                seats=seats,
            )
            if not self.public:
                offers.append((action.model_copy(update={"secret": True}), self._that_was))
                unlisted = (which.model_copy(update={"choices": ()}),)
                action = action.model_copy(update={"arguments": unlisted, "seats": (), "minor": True})
            offers.append((action, self._that_was))
        if len(state.new_cards) > 1 and state.phase != "draw":
            in_sight = state.phase == "added" or (state.phase == "add" and self.public)
            choices = self.choices(state.new_cards) if in_sight else ()
            order = Argument(
                field="cards",
                label=worded("fabula-rasa.in-order"),
                choices=choices,
                least=2,
                most=len(state.new_cards),
            )
            action = Action(
                name="order",
                label=worded("fabula-rasa.action-order"),
                key="o",
                arguments=(order,),
                seats=seats,
                minor=True,
            )
            offers.append((action, self._reorder))
        return offers

    def _that_was(self, command: Command) -> None:
        require(command.cards, "fabula-rasa.say-which-card")
        cards = self._new_cards_meant(command.cards)
        require(set(cards) <= set(self.state.hand), "fabula-rasa.added-already")
        for card in dict.fromkeys(cards):
            self.table.play(RevealCard(card=card))
        self.table.listen_again()

    def _reorder(self, command: Command) -> None:
        self.table.play(Reorder(cards=self._new_cards_meant(command.cards)))
        self.table.listen_again()

    def _new_cards_meant(self, names: Sequence[str]) -> tuple[str, ...]:
        cards = []
        for name in names:
            card = name if name in self.state.in_play else self.card_meant(name, self.state.new_cards)
            if not card or card not in self.state.new_cards:
                raise IllegalMove("fabula-rasa.not-new")
            cards.append(card)
        return tuple(cards)

    def _prompt(self) -> None:
        hand = self.state.hand
        left = self.the(*hand) if self.public else worded("fabula-rasa.some-cards", count=len(hand))
        self.table.say(worded("fabula-rasa.still-to-tell", cards=left))
