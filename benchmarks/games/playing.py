"""One game, from the opening to the winner or the last turn allowed."""

from benchmarks.games.adding import Adding
from benchmarks.games.kits import Kit
from benchmarks.games.retelling import Retelling
from benchmarks.games.tally import Tally
from benchmarks.table import Stuck, Table

LINES_SHOWN = 20


def play_game(table: Table, kit: Kit, tally: Tally, *, seed: int, turns: int) -> None:
    story: list[str] = []
    for turn in range(turns):
        if table.state.winners:
            return
        key = f"{kit.name}, seed {seed}, turn {turn}"
        tally.turns += 1
        try:
            number = table.state.turns
            if table.state.phase == "retell":
                Retelling(table, kit, tally, key).play(story)
            if table.state.turns == number and not table.state.winners:
                if table.state.phase not in ("add", "added"):
                    raise Stuck("the turn does not end")
                story += Adding(table, kit, tally, key).play()
        except Stuck as error:
            tally.stuck.append((f"{key}: {error}", table.log[-LINES_SHOWN:]))
            return
