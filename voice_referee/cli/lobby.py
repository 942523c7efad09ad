"""Setting a game up by talking: which game, and who plays."""

import sys
from collections.abc import Callable, Generator
from contextlib import closing

from voice_referee.cards.model import Deck
from voice_referee.cli.session import Session
from voice_referee.errors import RefereeError
from voice_referee.games.base import Event, IllegalMove
from voice_referee.games.seats import check_players
from voice_referee.hearing.words import Heard, typed_words
from voice_referee.host.actions import Action, Argument, Choice, Command
from voice_referee.host.commands.phrasebook import load_phrasebook
from voice_referee.host.commands.router import Context, Router, Unclear
from voice_referee.host.outputs import Say
from voice_referee.host.registry import GAMES, script_of

MOST_NAMES = 12


class Lobby:
    def __init__(self, game: str | None) -> None:
        self.game = game
        self.players: tuple[str, ...] = ()
        self.agreed = False
        self._titles = {game: script_of(game).title for game in GAMES}

    def question(self) -> str:
        if not self.game:
            return f"Which game shall we play: {_listed(tuple(self._titles.values()), 'or')}?"
        if not self.players:
            return "Who is playing? Say your names, going clockwise."
        return f"{self._titles[self.game]} with {_listed(self.players, 'and')}. Is that right?"

    def context(self) -> Context:
        games = tuple(Choice(value=game, label=title) for game, title in self._titles.items())
        game = Argument(field="choices", label="Game", choices=games)
        names = Argument(field="players", label="Players", most=MOST_NAMES)
        answers = ("yes", "no", "start") if self.game and self.players else ()
        return Context(
            [
                Action(name="game", label="Game", arguments=(game,), bare=not self.game),
                Action(
                    name="players", label="Players", arguments=(names,), bare=bool(self.game and not answers)
                ),
                *(Action(name=answer, label=answer, bare=True) for answer in answers),
            ]
        )

    def obey(self, command: Command) -> None:
        match command.name:
            case "game" if command.choices and command.choices[0] in GAMES:
                self.game = command.choices[0]
            case "players":
                self.players = command.players
            case "no" | "undo":
                self.players = ()
            case "yes" | "start":
                self.agreed = bool(self.game and self.players)
        if self.game and self.players:
            players, self.players = self.players, ()
            check_players(players, script_of(self.game).seats)
            self.players = players


def set_up(session: Session, game: str | None, show: Callable[[Event], None]) -> tuple[str, tuple[str, ...]]:
    """Asks until the table has agreed on a game and its players."""
    lobby = Lobby(game)
    router = Router(load_phrasebook("table", "setup"), session.load(Deck("", ())).embed, session.engine)

    def ask(preface: str = "") -> None:
        line = f"{preface} {lobby.question()}".strip()
        show(Say(text=line))
        if session.voice:
            session.voice.hush()
            session.voice.say(line)
        if session.engine:
            session.engine.expect(router.expected_terms(lobby.context()))

    with closing(_answers(session, ask)) as answers:
        for heard in answers:
            for answer in router.hear(heard, lobby.context()):
                if isinstance(answer, Heard):
                    continue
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
        while (samples := microphone.read()) is not None:
            yield session.engine.hear(samples)


def _listed(items: tuple[str, ...], joiner: str) -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else items[0]
