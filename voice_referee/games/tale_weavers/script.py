"""Turns commands, weaves and time into the moves of Tale Weavers."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from voice_referee.cards.model import Deck
from voice_referee.games.tale_weavers import deck_format, lines, offers, rules
from voice_referee.games.tale_weavers.listener import (
    Borrowed,
    Elaborated,
    WeaveFinding,
    WeaveListener,
    WorkedIn,
)
from voice_referee.games.tale_weavers.options import TaleOptions
from voice_referee.games.tale_weavers.rules import dealing, model
from voice_referee.games.tale_weavers.rules.events import Awaited
from voice_referee.games.tale_weavers.rules.model import KINDS, Tale
from voice_referee.games.tale_weavers.rules.view import TaleView, view
from voice_referee.host.script import Script, Stretch, Timer, chance
from voice_referee.host.story.book import Teller
from voice_referee.language.messages import worded
from voice_referee.rules.actions import Action, Command
from voice_referee.rules.base import Event, Move, require

SAND = 30.0
LONG_PAUSE = 5.0
"""Seconds of silence that end a telling once its cards were heard."""
THINKING_TIME = 15.0
"""The silence allowed to a teller who has not got that far, or has only read their card aloud."""


class TaleScript(Script[Tale, TaleOptions]):
    seats = model.SEATS
    phrasebooks = ("tale-weavers",)
    state_type = Tale
    move_type = model.TaleMove
    apply = staticmethod(rules.apply)
    _elaborated: Hashable = None
    """The latest telling that went beyond reading the cards aloud."""

    @classmethod
    def start(cls, options: TaleOptions, deck: Deck, first: str) -> Tale:
        own = deck_format.load_piles(options.deck) if options.deck else deck_format.as_plots(deck)
        piles = {
            kind: deck_format.shuffled_pile(
                own, kind, dealing.cards_needed(kind, options.target), chance(options.seed, kind)
            )
            for kind in KINDS
        }
        return rules.start(options.players, first, piles, options.target)

    @classmethod
    def is_start(cls, state: Tale, options: TaleOptions, deck: Deck) -> bool:
        piles = {kind: state.piles[kind].draw for kind in KINDS}
        fresh = rules.start(options.players, state.storymaster, piles, options.target)
        return state.storymaster in state.players and state == fresh

    def view(self, viewer: str | None) -> TaleView:
        return view(self.state, viewer)

    def scores(self) -> dict[str, int]:
        return self.state.points

    def turn(self) -> str | None:
        if self.state.phase in ("choosing", "over"):
            return next(iter(self.state.undecided), None)
        return self.state.teller or self.state.storymaster

    def prompt(self) -> str:
        return lines.prompt(self.state).ways[0]

    def recap(self) -> str:
        return lines.recap(self.state).ways[0]

    def outcome(self, events: Sequence[Event]) -> str:
        return lines.outcome(events)

    def actions(self) -> Sequence[Action]:
        return list(offers.actions(self.state, self.table.has_phone))

    def why_not(self, command: Command) -> str:
        return worded(offers.why_not(self.state, command))

    def secret_seats(self) -> Sequence[str]:
        return self.state.undecided

    def obey(self, command: Command) -> None:
        match command.name:
            case "keep":
                self.table.play(model.Keep(cards=command.cards))
                if self.state.offered:
                    self.table.tell(lines.prompt(self.state))
            case "choose":
                hand = enumerate(self.state.hands.get(command.seat or "", ()), 1)
                cards = command.cards or [card for number, card in hand if number in command.numbers]
                require(len(cards) == 1, "tale-weavers.choose-one")
                self.table.play(model.Choose(player=command.seat or "", card=cards[0]))
            case "done":
                self.table.play(model.Finish())
            case "favourite":
                named = {weave.player for weave in self.state.weaves if weave.card in command.cards}
                named.update(command.players)
                require(len(named) == 1, "tale-weavers.name-one")
                self.table.play(model.Favour(player=named.pop()))
            case "same_story" | "new_story":
                self.table.play(model.Decide(new_story=command.name == "new_story"))

    def proceed(self) -> Move | None:
        state = self.state
        if state.winners:
            return None
        if kind := dealing.short_pile(state):
            discards = state.piles[kind].discards
            order = chance(self.options.seed, (kind, state.round)).sample(discards, len(discards))
            return model.Reshuffle(kind=kind, order=tuple(order))
        if any(dealing.owed(state).values()):
            return model.Deal()
        if state.phase != "choosing":
            return None
        if state.undecided:
            # With no screen nobody can see a hand.
            return None if self.options.screen else model.TimeUp(late=state.undecided)
        sand_matters = self._on_phones() and not (state.sand_out or self.options.quick_timer)
        return None if sand_matters else model.BeginWeaving()

    def announce(self, event: Event) -> None:
        if isinstance(event, Awaited):
            # Being dealt cards and playing one have lines of their own.
            if event.phase != "weaving" and (event.phase != "keeping" or self.state.offered):
                if event.phase == "opening":
                    self.table.tell(lines.cards_on_the_table(self.state))
                self.table.tell(lines.prompt(self.state))
            return
        self.table.tell(*lines.announcement(event, self.state))

    @staticmethod
    def teller(state: Tale) -> Teller | None:
        return Teller(str((state.round, state.phase, state.teller)), state.teller) if state.teller else None

    def stretch(self) -> Stretch[WeaveFinding]:
        state = self.state
        others = [weave.card for weave in state.weaves[:-1]]
        allowed = [*state.story.values(), *(weave.card for weave in state.weaves[-1:])]
        return Stretch(
            found=self._found,
            listener=lambda matcher, _: WeaveListener(
                matcher, state.to_work_in, others=others, allowed=allowed
            ),
        )

    def _found(self, finding: WeaveFinding) -> None:
        match finding:
            case WorkedIn() if finding.card in self.state.to_work_in:
                self.table.light(finding.words, finding.at)
                self.table.play(model.WorkIn(card=finding.card, words=finding.words), automatic=True)
            case Borrowed():
                self.table.play(model.Borrow(card=finding.card), automatic=True)
            case Elaborated():
                self._elaborated = self._telling

    def rewound(self) -> None:
        self._elaborated = None

    def timers(self) -> Sequence[Timer]:
        state = self.state
        if state.phase == "choosing":
            return list(self._sand())
        if state.teller is None:
            return ()
        if state.to_work_in:
            remind = partial(self.table.say, worded("tale-weavers.how-to-end"), when="if_quiet")
            return [Timer(("reminder", self._telling), THINKING_TIME, remind, quiet=True)]
        pause = LONG_PAUSE if self._elaborated == self._telling else THINKING_TIME
        finish = partial(self.table.play, model.Finish())
        return [Timer((pause, self._telling), pause, finish, quiet=True, patient=True)]

    @property
    def _telling(self) -> Hashable:
        return self.teller(self.state)

    def _on_phones(self) -> list[str]:
        return [player for player in self.state.waiting if self.table.has_phone(player)]

    def _sand(self) -> Iterator[Timer]:
        """Phones share one timer. At the passed laptop each player's own runs while they look."""
        state, phones = self.state, self._on_phones()
        for player in state.undecided:
            if player not in phones:
                looking = player == self.table.holder
                own = partial(self.table.play, model.TimeUp(late=(player,), shared=False))
                label = worded("tale-weavers.timer-own", player=player) if looking else ""
                key = ("own-sand", state.round, player)
                yield Timer(key, SAND, own, label, seats=(player,), held=not looking)
        late = tuple(player for player in phones if player in state.undecided)
        if late or (phones and not state.sand_out):
            shared = partial(self.table.play, model.TimeUp(late=late))
            seats = tuple(
                player for player in state.players if player in phones or player not in state.undecided
            )
            label = worded("tale-weavers.timer-shared")
            yield Timer(("sand", state.round, state.sand_out), SAND, shared, label, seats=seats)


SCRIPT = TaleScript
