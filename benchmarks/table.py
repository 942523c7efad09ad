"""Fabula Rasa through the real host, with typed lines, keys and silences."""

from collections.abc import Callable, Sequence

from voice_referee.cards.loading import load_deck
from voice_referee.cards.model import Deck
from voice_referee.games.fabula_rasa.rules.state import FabulaState
from voice_referee.hearing.engine import Engine
from voice_referee.host.game import Game
from voice_referee.host.host import Host
from voice_referee.host.outputs import Asked
from voice_referee.host.registry import options_for
from voice_referee.judging.scoring.matcher import Matcher
from voice_referee.language.current import per_language
from voice_referee.rules.actions import Command
from voice_referee.rules.base import Event

BREATH = 1.0
"""Seconds between two lines."""
PATIENCE = 3.0
"""Seconds that players wait for the referee."""
WHOLE_HOURGLASS = 45.0
GLANCE = 0.25
MOST_KEYS = 30


class Stuck(Exception):
    """The keys could not bring the game back to what was really told."""


@per_language()
def deck_named(name: str) -> Deck:
    return load_deck(name)


@per_language()
def matcher_for(deck: str) -> Matcher:
    return Matcher(deck_named(deck))


def decision(question: str, events: Sequence[Event]) -> str:
    """How the events settle that kind of question: yes, no, `none` if it timed out, or nothing."""
    names = [event.event for event in events]
    if "answer" in names:
        return events[names.index("answer")].text
    # "That counts", "that wasn't me" and "foul" answer too.
    if "reveal" in names:
        return "yes" if question in ("doubt", "check", "ruling") else "flip"
    if "overruled" in names:
        return "yes" if question == "objection" else "no"
    if "mistake" in names:
        return "yes" if question == "give_up" else "no"
    return ""


class Table:
    def __init__(self, deck: str, state: FabulaState, *, seed: int = 0, engine: Engine | None = None) -> None:
        options = options_for("fabula-rasa", players=state.players, first=state.teller, seed=seed, deck=deck)
        self.host = Host(Game(options, deck_named(deck), state, resumed=False), matcher_for(deck), engine)
        self.events: list[Event] = []
        self.log: list[str] = []
        self.passed: tuple[str, ...] = ()
        """The pile as it was last passed on, before the roll."""
        self.host.subscribe(self._note)
        self.host.settle()

    @property
    def state(self) -> FabulaState:
        return self.host.game.state

    @property
    def question(self) -> Asked | None:
        return self.host.snapshot().question

    @property
    def paused(self) -> bool:
        return self.host.snapshot().paused

    def named(self, name: str, since: int = 0) -> list[Event]:
        return [event for event in self.events[since:] if event.event == name]

    def say(self, line: str, player: str = "") -> None:
        self.log.append(f"{player or self.state.teller}: {line}")
        self._utter(line, player or self.state.teller)

    def press(self, name: str, **arguments: object) -> None:
        self.log.append(f"(key: {' '.join([name, *arguments.get('cards', ())])})")
        self.host.submit(Command(name=name, **arguments))
        self.host.settle()

    def wait(self, seconds: float, until: Callable[[], object] = lambda: False) -> float:
        """Gives the seconds that passed."""
        waited = 0.0
        while waited < seconds and not until():
            self._keep_silent(GLANCE)
            waited += GLANCE
        return waited

    def undo_while(self, wrong: Callable[[], object]) -> None:
        for _ in range(MOST_KEYS):
            if not wrong():
                return
            self.press("no" if self.question else "undo")
        raise Stuck("undoing did not help")

    def pass_in_order(self, cards: Sequence[str], turn: int) -> None:
        """By keys, have that turn end with these new cards in this order."""
        self.undo_while(lambda: self.state.turns > turn)
        self.press("order", cards=tuple(cards))
        self.press("roll")

    def _utter(self, line: str, player: str) -> None:
        self.host.type(line)
        self.host.settle()

    def _keep_silent(self, seconds: float) -> None:
        self.host.advance(seconds)

    def _note(self, event: Event) -> None:
        self.events.append(event)
        if event.event == "turn":
            self.passed = self.state.pile
        elif event.event == "reveal":
            self.log.append(f'  [{event.card} flips on "{event.term}"]')
        elif event.event == "answer":
            self.log.append(f"  [answer: {event.text}]")
        elif event.event == "say" and event.text:
            self.log.append(f"  Referee: {event.text}")
