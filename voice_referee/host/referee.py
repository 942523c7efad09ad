"""The table as a script sees it: moves are saved, then announced; commands are checked, then obeyed."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from voice_referee.cards.model import Card, Deck
from voice_referee.host.announcer import LineQueue
from voice_referee.host.consent import Consent
from voice_referee.host.game import Game
from voice_referee.host.house_commands import TIMELESS, WHY_NOT, house_actions, obey_house_command
from voice_referee.host.listening import Listening
from voice_referee.host.outputs import Notice, Refused, Sound, Started
from voice_referee.host.registry import title_of
from voice_referee.host.revisions import Revisions
from voice_referee.host.saving.backlog import Backlog, Write
from voice_referee.host.script import Question, Script, Timer, Timing
from voice_referee.host.timing.timers import Timers
from voice_referee.language.messages import worded
from voice_referee.rules.actions import Action, Command
from voice_referee.rules.base import Event, IllegalMove, Move, Revealed, Winner, require
from voice_referee.rules.seats import Joined, Left, Skipped

if TYPE_CHECKING:
    from voice_referee.judging.scoring.matcher import Matcher

ResultT = TypeVar("ResultT")

ANSWER_GRACE = 3.0
"""Seconds that a question stays open longer for someone who has begun to speak."""
SEATING_LINES: dict[type[Event], str] = {
    Skipped: "{} is skipped.",
    Joined: "Welcome, {}!",
    Left: "Goodbye, {}!",
}


class TableReferee:
    def __init__(
        self, game: Game, listening: Listening, publish: Callable[[Event], None], changed: Callable[[], None]
    ) -> None:
        self.game = game
        self.script: Script[Any, Any] = game.script_type(self, game.options)
        self.listening = listening
        self.announcer = LineQueue(self.publish)
        self.backlog = Backlog()
        self.timers = Timers()
        self.actions: tuple[Action, ...] = ()
        self.revisions = Revisions()
        self.published = 0
        self.question: Question | None = None
        self.consent = Consent(self)
        self.holder: str | None = None
        self.phones: frozenset[str] = frozenset()
        self.dialogs: set[Hashable] = set()
        """The screens on which a menu or a form is open."""
        self.paused = False
        self._publish = publish
        self._changed = changed
        self._called_to_laptop: str | None = None
        self._acted_at: dict[str | None, int] = {}
        self._troubles: set[str] = set()

    @property
    def state(self) -> Any:
        return self.game.state

    @property
    def revision(self) -> int:
        return self.revisions.current

    @property
    def deck(self) -> Deck:
        return self.game.deck

    @property
    def game_id(self) -> str:
        return self.game.id

    @property
    def last_move(self) -> Move | None:
        return self.game.last_move

    @property
    def waiting_for_laptop(self) -> tuple[str, ...]:
        return tuple(player for player in self.script.secret_seats() if player not in self.phones)

    def has_phone(self, player: str) -> bool:
        return player in self.phones

    def card(self, card_id: str) -> Card:
        return self.game.card(card_id)

    def prompt(self) -> str:
        if self.paused:
            return 'Paused. Say "Referee, carry on" when you are ready.'
        return self.question.asked.text if self.question else self.script.prompt()

    def begin(self, game: Game) -> None:
        self.listening.transcript.close()
        self.listening.follow(None, 0, suspended=True)
        self.game = game
        self.script = game.script_type(self, game.options)
        self.timers, self.paused, self.question, self.holder = Timers(), False, None, None
        players, seed = game.state.players, game.options.seed
        self.publish(Started(game=game.options.game, players=players, seed=seed, resumed=game.resumed))
        if game.resumed:
            self.script.rewound()
            self.say("Welcome back.", when="now")
        else:
            self.say(
                worded(f"{game.options.game}.introduction")
                if game.options.intro
                else f"{title_of(game.options.game)}!",
                when="now",
            )
        if game.state.winners or not self.script.proceed():
            self.say(self.script.recap())
        if game.state.winners:
            self.announcer.queue(Winner.of(game.state.winners, self.script.scores()))

    def play(self, move: Move, *, automatic: bool = False) -> None:
        for event in self.game.play(move, automatic=automatic):
            if isinstance(event, Winner):
                self.script.announce(event)
                self.announcer.queue(event)
                continue
            self.publish(event)
            if isinstance(event, Revealed):
                self.listening.captions.show(event.card)
            if isinstance(event, Skipped | Joined | Left):
                self.say(SEATING_LINES[type(event)].format(event.player))
            self.script.announce(event)

    def take_back(self) -> None:
        self.game.undo()
        self.question, self.holder, self.timers = None, None, Timers()
        self.announcer.drop_held()
        self.listening.again()
        self.listening.clear_captions()
        self.script.rewound()

    def say(self, *lines: str, sound: Sound | None = None, when: Timing = "after_sentence") -> None:
        self.announcer.say(lines, sound, when)

    def publish(self, event: Event) -> None:
        self.published += 1
        self._publish(event)

    def keep(self, what: str, write: Write) -> None:
        self.backlog.keep(what, write)

    def tell_of_saving(self) -> None:
        for notice in self.backlog.take_news():
            self.publish(notice)
            if notice.event == "problem":
                self.say(notice.text, sound="refused")
            else:
                self.say(notice.text, when="if_quiet")  # Good news is not worth a storyteller's next words.

    def report(self, line: str) -> None:
        if line not in self._troubles:
            self._troubles.add(line)
            self.publish(Notice(event="problem", text=line))
            self.say(line, sound="refused")

    def ask(self, question: Question | None) -> None:
        self.question = question
        self.listening.again()
        if question:
            self.publish(question.asked)

    def answer(self, answer: str) -> None:
        if question := self.question:
            self.ask(None)
            self.publish(Notice(event="answer", player=question.asked.player, text=answer))
            {"yes": question.yes, "no": question.no}.get(answer, question.unanswered)()

    def pause(self, *lines: str) -> None:
        self.paused, self.holder = True, None
        self.publish(Notice(event="pause"))
        self.announcer.release()
        self.say(*lines, sound="ok")

    def carry_on(self) -> None:
        self.paused = False
        self.publish(Notice(event="resume"))
        self.say(self.prompt() if self.question else self.script.recap(), sound="ok")

    def listen_again(self, since: float | None = None) -> None:
        self.listening.again(since)

    def light(self, term: str, at: float) -> None:
        self.listening.captions.light(term, at)

    def consult(self, job: "Callable[[Matcher, Any], ResultT]", then: Callable[[ResultT], None]) -> None:
        state, question = self.state, self.question

        def go_on(result: ResultT) -> None:
            current = self.state is state and self.question is question and not self.paused
            # A dropped result leaves the listener ahead of the game, so it is replaced.
            self.act(partial(then, result) if current else self.listen_again)

        self.listening.consult(job, go_on)

    def act(self, deed: Callable[[], None], command: Command | None = None, *, aloud: bool = True) -> None:
        """All that may change the game goes through here, so all that follows from the state is kept up."""
        try:
            deed()
        except IllegalMove as refusal:
            seat = command.seat if command else None
            self.publish(Refused(command=command.name if command else "", reason=str(refusal), seat=seat))
            if aloud or not seat:
                self.say(str(refusal), sound="refused", when="after_sentence" if aloud else "never")
        while not self.state.winners and (move := self.script.proceed()):
            self.play(move, automatic=True)
        self._catch_up()

    def obey_words(self, command: Command) -> None:
        """Words are handled in order, so only a key or a tap can have overtaken them."""
        overtaken = command.revision is not None and command.revision < self.revisions.tapped
        if not overtaken or command.name in TIMELESS:
            self._obey(command.model_copy(update={"revision": None}))
        elif command.name not in ("yes", "no"):  # A second answer needs no reply.
            self.act(
                partial(require, False, "The game has moved on. Say it again if you still mean it."), command
            )

    def obey_tap(self, command: Command) -> None:
        state, question = self.state, self.question
        is_secret = any(action.secret for action in self.actions if action.name == command.name)
        self._obey(command.model_copy(update={"revision": None}) if command.name in TIMELESS else command)
        # Secret choices go on beside the talk, and change nothing that it is about.
        if self.question is not question or (self.state is not state and not is_secret):
            self.revisions.tapped = self.revision

    def _obey(self, command: Command) -> None:
        offered = [
            action
            for action in self.actions
            if action.name == command.name
            and (action.offered_to(command.seat) or (not command.seat and self.offers_holder(action)))
        ]
        if not offered:
            if command.revision in (None, self.revision):
                self.act(partial(self._refuse, command), command, aloud=not command.seat)
            return
        action = offered[0]
        player = command.seat or (self.holder if action.secret else None)
        # Secret choices are made side by side, so another seat's choice does not make this one stale.
        newest = self._acted_at.get(player, -1) + 1 if action.secret else self.revision
        if command.revision is not None and command.revision < newest:
            return
        revision = self.revision
        own = any(other.name == action.name for other in self._script_actions())
        obey = self.script.obey if own else partial(obey_house_command, self)
        self.act(partial(obey, command.model_copy(update={"seat": player})), command, aloud=not action.secret)
        if self.revision != revision:
            self._acted_at[player] = revision

    def offers_holder(self, action: Action) -> bool:
        return action.secret and self.holder is not None and action.offered_to(self.holder)

    def _refuse(self, command: Command) -> None:
        if any(action.name == command.name for action in self.actions):
            raise IllegalMove("That is not yours to do." if command.seat else self.script.why_secret(command))
        if self.paused or self.question or command.name == "resume":
            raise IllegalMove(self.prompt())
        if self.state.winners:
            raise IllegalMove("The game is over.")
        raise IllegalMove(WHY_NOT.get(command.name) or self.script.why_not(command))

    def _script_actions(self) -> list[Action]:
        # The table consents to something as the game stands, so it stands until they have.
        return [] if self.paused or self.consent.pending else list(self.script.actions())

    def _catch_up(self) -> None:
        over, waiting = bool(self.state.winners), self.waiting_for_laptop
        if self.holder not in waiting:
            self.holder = None
        if (called := waiting[0] if waiting else None) != self._called_to_laptop and not self.holder:
            self._called_to_laptop = called
            if called:
                self.say(f"Pass the laptop to {called}.", f"{called}, the laptop is yours.")
        suspended = self.paused or self.question is not None
        self.listening.follow(
            None if over else self.script.stretch(), len(self.game.steps), suspended=suspended
        )
        timers = [
            replace(timer, held=timer.held or suspended) for timer in ([] if over else self.script.timers())
        ]
        if question := self.question:
            unanswered = partial(self.answer, "none")
            timers.insert(
                0,
                Timer(question, question.seconds, unanswered, "Answer", held=self.paused, grace=ANSWER_GRACE),
            )
        self.timers.keep(timers, dialog_open=bool(self.dialogs))
        own = self._script_actions()
        names = {action.name for action in own}
        self.actions = (*own, *(action for action in house_actions(self) if action.name not in names))
        self.revisions.show((self.state, self.actions, self.question, self.holder))
        self._changed()
