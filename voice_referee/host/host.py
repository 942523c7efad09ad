"""The host as the ways in and out see it. Any thread may hand things in or take a snapshot."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from threading import RLock
from typing import TYPE_CHECKING

from voice_referee.cards.model import Card
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.words import Heard
from voice_referee.host.asides import Asides, StoryEar
from voice_referee.host.game import Game
from voice_referee.host.intake import Intake
from voice_referee.host.listening import Listening
from voice_referee.host.outputs import Notice, Passage, Snapshot
from voice_referee.host.referee import TableReferee
from voice_referee.host.saving.journal import Told
from voice_referee.host.saving.recorder import Recorder
from voice_referee.host.timing.agenda import Agenda, Task
from voice_referee.host.transcript import Take, Transcript
from voice_referee.host.unhandled import Unhandled
from voice_referee.rules.actions import Command
from voice_referee.rules.base import Event, IllegalMove

if TYPE_CHECKING:
    from voice_referee.judging.scoring.matcher import Matcher


class Host:
    def __init__(self, game: Game, matcher: "Matcher", engine: Engine | None = None) -> None:
        self.engine = engine
        self.agenda = Agenda()
        self.now = 0.0
        self._offset = 0.0
        """The host's clock minus the clock of the words."""
        self._lock = RLock()
        self._subscribers: list[Callable[[Event], None]] = []
        self._watchers: list[Callable[[], None]] = []
        self._watched: object = None
        self._started = False
        self._microphone_lost = False
        self._paused_by_microphone = False
        self._asides = Asides()
        self._recorder = Recorder()
        self._unhandled = Unhandled()
        transcript = Transcript(self._keep, engine if game.options.record else None)
        ear = StoryEar(engine, self._asides) if engine else None
        listening = Listening(self.agenda, matcher, ear, transcript, self._found)
        self._referee: TableReferee = TableReferee(
            game, listening, self._publish, lambda: self._intake.expect()
        )
        self._intake: Intake = Intake(self._referee, self.agenda, self._asides, matcher, engine)

    @property
    def game(self) -> Game:
        return self._referee.game

    @property
    def over(self) -> bool:
        """The winner has been announced."""
        with self._lock:
            return self._started and bool(self.game.state.winners) and not self._referee.announcer.holding

    @property
    def unsaved(self) -> dict[str, str]:
        """What the disk has not taken yet, and why."""
        with self._lock:
            return dict(self._referee.backlog.unsaved)

    def subscribe(self, callback: Callable[[Event], None]) -> None:
        self._subscribers.append(callback)

    def watch(self, callback: Callable[[], None]) -> None:
        """The callback is told when a snapshot would look different."""
        self._watchers.append(callback)

    def card(self, card_id: str) -> Card:
        return self.game.card(card_id)

    def passages(self) -> list[Passage]:
        with self._lock:
            return self.game.passages(self._referee.script.outcome)

    def snapshot(self, viewer: str | None = None) -> Snapshot:
        with self._lock:
            referee, script = self._referee, self._referee.script
            holder = referee.holder if viewer is None else None
            return Snapshot(
                game=self.game.options.game,
                revision=referee.revision,
                viewer=viewer or holder,
                players=referee.state.players,
                scores=script.scores(),
                turn=script.turn(),
                winners=referee.state.winners,
                view=script.view(viewer or holder),
                prompt=referee.prompt(),
                actions=tuple(
                    action
                    for action in referee.actions
                    if action.offered_to(viewer) or (holder and referee.offers_holder(action))
                ),
                question=referee.question.asked if referee.question else None,
                timer=referee.timers.countdown(viewer or holder, standing=self._sand_stands),
                caption=referee.listening.captions.segments(),
                subtitle=referee.announcer.subtitle,
                fresh=tuple(referee.listening.captions.fresh),
                secret_seats=tuple(script.secret_seats()),
                paused=referee.paused,
                microphone_lost=self._microphone_lost,
            )

    def submit(self, command: Command) -> None:
        self.agenda.post(partial(self._referee.obey_tap, command))

    def type(self, line: str) -> None:
        self.agenda.post_in_order(partial(self._intake.type, line, self._referee.revision))

    def hear(self, heard: Heard, offset: float = 0.0) -> None:
        """`offset` is the host's clock minus the audio's."""

        def arrive() -> None:
            self._offset = offset
            if self._intake.reached is None:
                self._intake.reached = self.now

        self._unhandled.note(heard)
        self.agenda.post(arrive)
        self.agenda.post_in_order(partial(self._intake.hear, heard, offset))

    def end_input(self, then: Task = lambda: None) -> None:
        """Judge all that has come, settle what only waits for a word, and say what is left to say."""
        referee = self._referee
        for task in (
            self._intake.finish,
            lambda: referee.act(referee.script.input_ended),
            self._intake.end_brief_waits,
            partial(referee.announcer.hear, talking=False),
            then,
        ):
            self.agenda.post_in_order(task)

    def set_phones(self, players: Iterable[str]) -> None:
        """Before the start it holds at once, or the first cards would be shown to the whole table."""
        seat = partial(setattr, self._referee, "phones", frozenset(players))
        if self._started:
            self._act(seat)
        else:
            seat()

    def claim_seat(self, player: str, then: Callable[[str | None], None]) -> None:
        """Ask the table whether a phone may have that seat. `then` gets the reason why not, or None."""
        referee = self._referee

        def granted() -> None:
            then(None)
            referee.say(f"{player} has a phone now.", sound="ok")
            referee.consent.go_on()

        def ask() -> None:
            text = f"A phone asks for {player}'s seat. Does the table allow it?"
            try:
                referee.consent.seek(text, granted, partial(then, "The table has not allowed it."))
            except IllegalMove as refusal:
                then(str(refusal))

        self._act(ask)

    def set_dialog(self, screen: Hashable, *, is_open: bool) -> None:
        """While any screen has a menu or a form open, the patient timers wait."""
        dialogs = self._referee.dialogs
        self._act(partial(dialogs.add if is_open else dialogs.discard, screen))

    def voice_started(self, text: str) -> None:
        self.agenda.post(lambda: self._asides.line_started(text, self.now - self._offset))

    def voice_stopped(self) -> None:
        self.agenda.post(lambda: self._asides.line_stopped(self.now - self._offset))

    def microphone_lost(self) -> None:
        self._act(partial(self._microphone_changed, lost=True))

    def microphone_back(self) -> None:
        self._act(partial(self._microphone_changed, lost=False))

    def report(self, line: str) -> None:
        """Tell the table, once, of trouble that does not stop the game."""
        self._act(partial(self._referee.report, line))

    def retry_saving(self) -> None:
        """For a driver that has no clock to `tick` with."""
        self._handle(self._referee.backlog.retry)

    def start(self) -> None:
        with self._lock:
            if not self._started:
                self._started = True
                self._handle(lambda: self._referee.act(partial(self._referee.begin, self.game)))

    def tick(self, seconds: float) -> None:
        """The clock moves on. For the thread that runs the host, like all that follows."""
        with self._lock:
            self.now += seconds
            if not self._sand_stands:
                self._referee.timers.run(seconds)
            self._referee.announcer.wait(seconds)
            self._referee.backlog.wait(seconds)
            self._referee.listening.captions.age(seconds)

    def step(self, timeout: float = 0.0) -> bool:
        """Handle one thing, waiting that long for it. False if there was none."""
        task = self._due_timer() or self.agenda.take(timeout)
        self._handle(task or (lambda: None))
        return task is not None

    def settle(self) -> None:
        self.start()
        while self.step():
            pass

    def advance(self, seconds: float) -> None:
        """Let a silence pass."""
        self.settle()
        self.now += seconds
        self.agenda.post_in_order(partial(self._intake.wait, seconds))
        self.settle()

    def close(self) -> None:
        """Keep what has been told so far. Nothing is judged or published, for the table may be gone."""
        with self._lock:
            listening = self._referee.listening
            listening.close(self._unhandled.take(listening.transcript.reached, self._asides))
            self._keep_game()
            self._referee.backlog.retry()

    @property
    def _sand_stands(self) -> bool:
        return self._asides.speaking or self._referee.announcer.holding

    def _due_timer(self) -> Task | None:
        if self.agenda.judging:
            return None
        reached = self._intake.reached
        with self._lock:
            lag = 0.0 if reached is None else max(0.0, self.now - reached)
            timer = self._referee.timers.take_due(lag, talking=self._intake.talking)
        return partial(self._referee.act, timer.then) if timer else None

    def _handle(self, task: Task) -> None:
        with self._lock:
            task()
            referee = self._referee
            referee.revisions.note_time(self.now)
            self._keep_game()
            referee.tell_of_saving()
            referee.announcer.end_announcement()
            viewers = (None, *referee.state.players)
            timers = [referee.timers.countdown(viewer, standing=self._sand_stands) for viewer in viewers]
            visible = (
                referee.revision,
                referee.phones,
                referee.announcer.subtitle,
                referee.listening.captions.changes,
                [timer and (timer.label, timer.left // 1, timer.running) for timer in timers],
                len(referee.listening.captions.fresh),
                self._microphone_lost,
            )
            if visible != self._watched:
                self._watched = visible
                for watcher in self._watchers:
                    watcher()

    def _act(self, deed: Task) -> None:
        self.agenda.post(partial(self._referee.act, deed))

    def _found(self, finding: object) -> None:
        self._referee.act(partial(self._referee.script.found, finding))

    def _publish(self, event: Event) -> None:
        for subscriber in self._subscribers:
            subscriber(event)

    def _microphone_changed(self, *, lost: bool) -> None:
        referee = self._referee
        if lost == self._microphone_lost:
            return
        self._microphone_lost = lost
        if self.game.state.winners:
            return
        referee.publish(Notice(event="microphone_lost" if lost else "microphone_back"))
        if lost:
            self._paused_by_microphone = not referee.paused
            referee.pause("The microphone is gone. We pause until it is back.")
            return
        referee.say("The microphone is back.")
        if referee.paused and self._paused_by_microphone:
            referee.carry_on()

    def _keep(self, take: Take) -> None:
        player, path = take.stretch.player, self.game.path
        self.game.note(Told(stretch=str(take.stretch.key), after=take.after, player=player, text=take.text))
        self._keep_game()
        if take.tape and take.begun and path:
            details = {**(take.stretch.case or {}), "player": player, "heard": take.text}
            if self._recorder.add(path, take.tape.samples(self._asides.spans()), details):
                self._referee.keep("the recordings", self._recorder.save)
            else:
                self.report("I cannot hold any more recordings until there is room on the disk.")

    def _keep_game(self) -> None:
        if self.game.unsaved:
            self._referee.keep("the game", self.game.save)
