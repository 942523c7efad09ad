"""What the players do in any part of a turn."""

from collections.abc import Callable
from random import Random

from benchmarks.games.kits import Kit
from benchmarks.games.tally import Fault, Tally, Warranted
from benchmarks.table import BREATH, PATIENCE, Table

RAMBLE = 0.25
"""The chance before each card, which makes about one story line in five."""
HECKLE = 0.1
LONG_PAUSE = 0.15
LINES_BEFORE = 4


class Turn:
    def __init__(self, table: Table, kit: Kit, tally: Tally, key: str) -> None:
        self.table = table
        self.kit = kit
        self.tally = tally
        self.key = key
        self.number = table.state.turns
        self.teller = table.host.snapshot().turn
        self.other = kit.players[(kit.players.index(self.teller) + 1) % len(kit.players)]
        self.plan = Random(f"{key} {type(self).__name__}")
        """Nothing that the referee does draws on it, so two versions of the referee hear the same story."""
        self.whim = Random(f"{key} replies")
        self._logged = len(table.log)

    def happens(self, chance: float) -> bool:
        return self.plan.random() < chance

    def line(self, pool: str) -> str:
        return self.plan.choice(self.kit.talk[pool])

    def reply(self, pool: str) -> str:
        return self.whim.choice(self.kit.talk[pool])

    def pause(self) -> float:
        return PATIENCE if self.happens(LONG_PAUSE) else BREATH

    def say(self, line: str, player: str = "") -> int:
        """Gives the number of events before the line."""
        start, self._logged = len(self.table.events), len(self.table.log)
        self.table.say(line, player or self.teller)
        return start

    def digress(self, talk: Callable[[str, str], None]) -> None:
        if self.happens(RAMBLE):
            talk(self.line("ramble"), self.teller)
        if self.happens(HECKLE):
            talk(self.line("heckle"), self.other)

    def count(self, what: Fault | Warranted, about: str) -> None:
        log = self.table.log[max(0, self._logged - LINES_BEFORE) :]
        self.tally.count(what, [f"{self.key}: {about}", *log])
