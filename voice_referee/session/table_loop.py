"""The table screen: set-up, a game, set-up again, until Ctrl-C."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from queue import Empty
from threading import Event, Thread

from voice_referee.audio.files import Recording
from voice_referee.audio.frames import Samples, decibels
from voice_referee.audio.microphone import Microphone
from voice_referee.cards.loading import load_deck
from voice_referee.discovery import default_deck
from voice_referee.errors import RefereeError
from voice_referee.host.game import Game
from voice_referee.language.current import language
from voice_referee.language.messages import worded
from voice_referee.session.hearing_trial import HearingTrial
from voice_referee.session.live import Live
from voice_referee.session.session import POLL_SECONDS, Session, print_problem, unsaved_lines
from voice_referee.session.settings import Settings
from voice_referee.web.screen import TableScreen
from voice_referee.web.setting_up import Setup

METER_SECONDS = 0.08
BROWSER_SECONDS = 5.0
RETRY_SECONDS = 2.0
METER_FLOOR = -60.0
METER_TOP = -10.0


def run_table(
    settings: Settings, setup: Setup, *, audio: str | None, port: int | None, browser: bool
) -> None:
    # Bad input is named now, and not after the players have set a game up.
    if audio:
        Recording(Path(audio)).close()
    if setup.deck and not Path(setup.deck).is_file():
        load_deck(setup.deck)
    with (
        Session(replace(settings, waits=bool(audio))) as session,
        TableScreen(setup, port=port, sound=session, hears_phones=not audio) as screen,
    ):
        print(worded("running.table-at", url=screen.url), flush=True)
        if browser:
            screen.open_browser()
        loop = TableLoop(screen, session, audio)
        if not setup.language:  # The browser's language decides which models are fetched.
            screen.wait_for_visitor(BROWSER_SECONDS)
        loop.run()


class TableLoop:
    def __init__(self, screen: TableScreen, session: Session, recording: str | None) -> None:
        self._screen = screen
        self._session = session
        self._recording = recording
        self._printed: set[str] = set()
        self._first_language = language()
        self._tried: str | None = None
        """The language whose models were last asked for."""
        self._trial: HearingTrial | None = None
        session.on_problem = self._report
        session.downloads.show_with(lambda line: screen.tell(download=line))

    def run(self) -> None:
        while True:
            with self._metering():
                game = self._next_game()
            try:
                self._play(game)
            except RefereeError as error:
                self._report(str(error))
                if not (game.resumed or game.last_move):
                    game.discard()
            self._screen.show(None)

    def _load_models(self) -> None:
        """If that fails, the table may still choose a language whose models are there."""
        if self._session.is_loaded or self._tried == language():
            return
        self._tried, failure = language(), ""
        self._screen.tell(status=worded("running.loading"))
        try:
            self._session.load(
                load_deck(default_deck()), lambda progress: self._screen.tell(status=str(progress))
            )
        except RefereeError as error:
            if self._tried == self._first_language:
                raise
            self._print_once(str(error))
            failure = _sentence(str(error))
        self._screen.tell(status=failure)

    def _next_game(self) -> Game:
        while True:
            self._load_models()
            with suppress(Empty):
                if game := self._screen.requests.get(timeout=POLL_SECONDS):
                    return game

    def _play(self, game: Game) -> None:
        """Returns when the table leaves the game."""
        host = self._session.host(game)
        self._screen.show(host)
        with ExitStack() as stack:
            running = stack.enter_context(
                self._session.replay(host, Recording(Path(self._recording)))
                if self._recording
                else self._session.live(host, self._screen.phone_feed)
            )
            while self._screen.requests.empty():
                if running.wait(POLL_SECONDS):
                    # The recording is over, and the buttons must still work.
                    stack.close()
                    running = stack.enter_context(Live(host))
        for line in unsaved_lines(host):
            self._report(line)

    @contextmanager
    def _metering(self) -> Iterator[None]:
        stop = Event()
        meter = Thread(target=self._meter, args=[stop], name="meter", daemon=True)
        meter.start()
        try:
            yield
        finally:
            stop.set()
            meter.join()
            self._trial = None
            self._screen.trial_wanted.clear()
            self._screen.tell(trial=None)

    def _meter(self, stop: Event) -> None:
        """Show the microphone's level, and keep looking for one if there is none."""
        while not (self._recording or stop.is_set()):
            try:
                microphone = Microphone(
                    self._session.choices["microphone"], on_problem=self._microphone_trouble
                )
            except RefereeError as error:
                self._microphone_trouble(str(error))
                stop.wait(RETRY_SECONDS)
                continue
            with closing(microphone):
                self._screen.tell(problem=None)
                while not stop.wait(METER_SECONDS) and (frame := microphone.read()):
                    level = (decibels(frame.samples) - METER_FLOOR) / (METER_TOP - METER_FLOOR)
                    self._screen.tell(microphone=microphone.name, level=round(min(max(level, 0.0), 1.0), 2))
                    if frame.samples.any():
                        self._screen.tell(problem=None)
                    self._try_hearing(frame.samples)

    def _try_hearing(self, samples: Samples) -> None:
        """A trial that is asked for while the engine loads begins once it is there."""
        if self._screen.trial_wanted.is_set() and self._session.is_loaded and self._session.engine:
            self._screen.trial_wanted.clear()
            self._trial = HearingTrial(self._session.engine)
            self._screen.tell(trial={"rating": None, "verdict": worded("hearing.say-this")})
        elif (trial := self._trial) and trial.hear(samples):
            self._trial = None
            self._screen.tell(trial={"rating": trial.rating, "verdict": trial.verdict, "said": trial.said})

    def _microphone_trouble(self, line: str) -> None:
        self._print_once(line)
        self._screen.tell(problem=_sentence(line), level=0)

    def _report(self, line: str) -> None:
        self._print_once(line)
        self._screen.report(_sentence(line))

    def _print_once(self, line: str) -> None:
        if line not in self._printed:
            self._printed.add(line)
            print_problem(line)


def _sentence(line: str) -> str:
    """Problems are worded to follow the program's name in a terminal. On the page they stand alone."""
    return f"{line[:1].upper()}{line[1:].rstrip('.')}."
