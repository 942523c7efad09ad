"""A fault that is planted in a tidy game is counted once, and the game goes on."""

from collections import defaultdict

import pytest

from benchmarks import table as tables
from benchmarks.games import adding, retelling, turn
from benchmarks.games.kits import CardLines, Kit
from benchmarks.games.playing import play_game
from benchmarks.games.tally import Fault, Tally
from tests.support.tables import matcher

CARDS = ("anchor", "monkey", "onion", "volcano", "accordion", "mermaid", "spoon", "hammock", "crown", "cat")
TALK = {"opening": ["Cheers, folks! You won't believe this."], "missed": ["Referee, that counts."]}
KIT = Kit(
    "tidy",
    "seemannsgarn",
    ("Aaron", "Silke"),
    {
        card: CardLines(card, f"I saw the {card}.", [f"Next came the {card}."], "", "", "", "")
        for card in CARDS
    },
    defaultdict(lambda: ["Yes."], TALK),
)


class Mishearing(tables.Table):
    """The first time that the second card of a retelling is told, the referee hears something else."""

    def __init__(self, instead):
        super().__init__(KIT.deck, KIT.start())
        self.instead = instead

    def _utter(self, line, player):
        if self.instead and self.state.phase == "retell" and self.state.revealed == 1:
            line, self.instead = self.instead(self.state), None
        super()._utter(line, player)


@pytest.mark.parametrize(
    ("instead", "faults"),
    [
        (None, []),
        (lambda state: "", [Fault.UNHEARD]),
        (lambda state: f"Next came the {state.middle[0]}.", [Fault.FALSE_FOUL]),
        (lambda state: f"Next came the {state.pile[1]} and then the {state.pile[2]}.", [Fault.BAD_FLIP]),
    ],
)
def test_a_planted_fault_is_counted_once(monkeypatch, instead, faults):
    monkeypatch.setattr(tables, "matcher_for", lambda deck: matcher())
    for module, chances in (
        (turn, ("RAMBLE", "HECKLE")),
        (adding, ("CHATTER",)),
        (retelling, ("MISTAKE", "CHATTER", "BREAK", "REQUEST", "ASIDE")),
    ):
        for chance in chances:
            monkeypatch.setattr(module, chance, 0)
    table, tally = Mishearing(instead), Tally()
    play_game(table, KIT, tally, seed=0, turns=2)
    assert [fault for fault, _ in tally.faults] == faults
    assert (tally.stuck, table.state.scores["Silke"], table.state.turns) == ([], 1, 2)
