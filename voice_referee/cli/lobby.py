"""Setting a game up by talking: which game, and who plays."""

import sys
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from itertools import pairwise

from voice_referee.cards.model import Deck
from voice_referee.discovery import games
from voice_referee.errors import RefereeError
from voice_referee.hearing.listening import listen
from voice_referee.hearing.words import Heard, Word, typed_words
from voice_referee.host.announcer import listed
from voice_referee.host.outputs import Say
from voice_referee.host.registry import script_of, spoken_names, title_of
from voice_referee.language.sounds import sound_alike
from voice_referee.rules.actions import Action, Argument, Choice, Command
from voice_referee.rules.base import Event, IllegalMove
from voice_referee.rules.seats import check_players
from voice_referee.session.session import Session
from voice_referee.talk.phrasebook import Phrasebook, load_phrasebook
from voice_referee.talk.router import Context, Router, Unclear

MOST_NAMES = 12
SOUNDS_LIKE_A_TITLE = 0.64


class Lobby:
    """Games are also offered one by one, because a foreign title is easily misheard and yes or no is not."""

    def __init__(self, game: str | None) -> None:
        self.game = game
        self.players: tuple[str, ...] = ()
        self.agreed = False
        self.titles = {game: title_of(game) for game in games()}
        self._on_offer = deque(games())

    def question(self) -> str:
        if not self.game:
            offered, *others = (self.titles[game] for game in self._on_offer)
            return f"Shall we play {offered}? I also know {listed(others)}."
        if not self.players:
            return "Who is playing? Say your names, going clockwise."
        return f"{self.titles[self.game]} with {listed(self.players)}. Is that right?"

    def context(self) -> Context:
        titles = tuple(Choice(value=game, label=title) for game, title in self.titles.items())
        game = Argument(field="choices", label="Game", choices=titles)
        names = Argument(field="players", label="Players", most=MOST_NAMES)
        wants_names = bool(self.game and not self.players)
        return Context(
            [
                Action(name="game", label="Game", arguments=(game,), bare=not self.game),
                Action(name="players", label="Players", arguments=(names,), bare=wants_names),
                *(Action(name=word, label=word, bare=not wants_names) for word in ("yes", "no", "start")),
            ]
        )

    def title_in(self, words: Sequence[Word]) -> Command | None:
        """The game whose title the words sound like, while that is the question."""
        texts = [word.text for word in words]
        phrases = [*texts, *map(" ".join, pairwise(texts))]
        for game, title in self.titles.items():
            if not self.game and any(sound_alike(said, title) >= SOUNDS_LIKE_A_TITLE for said in phrases):
                return Command(name="game", choices=(game,))
        return None

    def obey(self, command: Command) -> None:
        match command.name:
            case "game" if command.choices and command.choices[0] in games():
                self.game = command.choices[0]
            case "players":
                self.players = command.players
            case "no" if not self.game:
                self._on_offer.rotate(-1)
            case "no" | "undo":
                self.players = ()
            case "yes" | "start" if not self.game:
                self.game = self._on_offer[0]
            case "yes" | "start":
                self.agreed = bool(self.players)
        if self.game and self.players:
            players, self.players = self.players, ()
            check_players(players, script_of(self.game).seats)
            self.players = players


def setup_phrasebook() -> Phrasebook:
    return load_phrasebook("table", "setup", game=spoken_names())


def set_up(session: Session, game: str | None, show: Callable[[Event], None]) -> tuple[str, tuple[str, ...]]:
    """Asks until the table has agreed on a game and its players."""
    lobby = Lobby(game)
    router = Router(setup_phrasebook(), session.load(Deck("", ())).embed, session.engine)

    def ask(preface: str = "") -> None:
        line = f"{preface} {lobby.question()}".strip()
        show(Say(text=line))
        if session.voice:
            session.voice.hush()
            session.voice.say(line)
        if session.engine:
            session.engine.expect([*router.expected_terms(lobby.context()), *lobby.titles.values()])

    said: list[Word] = []
    with closing(_answers(session, ask)) as passes:
        for heard in passes:
            said += heard.committed
            answers = [each for each in router.hear(heard, lobby.context()) if not isinstance(each, Heard)]
            if not answers and not heard.speaking and (title := lobby.title_in(said)):
                answers = [title]
            if answers or not heard.speaking:
                said = []
            for answer in answers:
                try:
                    if isinstance(answer, Unclear):
                        raise IllegalMove("I didn't catch that.")
                    lobby.obey(answer)
                except IllegalMove as refusal:
                    ask(str(refusal))
                    continue
                if lobby.game and lobby.agreed:
                    return lobby.game, lobby.players
                ask()
    raise RefereeError("the input ended before the players were named: give them with --players Aaron,Silke")


def _answers(session: Session, when_ready: Callable[[], None]) -> Generator[Heard, None, None]:
    if not session.engine:
        when_ready()
        yield from (Heard(typed_words(line), until=len(line)) for line in sys.stdin)
        return
    with closing(session.microphone()) as microphone:
        when_ready()
        yield from listen(microphone, session.engine)
