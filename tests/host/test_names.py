import pytest

from tests.support.tables import TypedTable
from voice_referee.host.game import Game
from voice_referee.rules.seats import Join

ASTRONAUT = "\U0001f469\u200d\U0001f680"
FOX = "\U0001f98a"
ALIREZA = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"


@pytest.mark.parametrize(
    ("name", "said"),
    [
        (f"Maria {ASTRONAUT}", "Maria"),
        (f"Maria {ASTRONAUT}", f"Maria {ASTRONAUT}"),
        (f"{ASTRONAUT} Maria Lopez", "Maria"),
        (ASTRONAUT, ASTRONAUT),
        (FOX, "fox"),
        (ALIREZA, ALIREZA),
    ],
    ids=range(6),
)
def test_a_player_with_emoji_or_joiners_is_addressed_and_plays(name, said):
    table = TypedTable.new(players=("Aaron", "Silke", name))
    table.type(f"Referee, {said} starts.")
    assert table.state.teller == name
    table.add_cards()
    table.type(f"Referee, remove {said}")
    assert table.said[-1] == f"Goodbye, {name}!"
    assert Game.resume(table.host.game.path).state == table.state


@pytest.mark.parametrize("name", [f"Maria{ASTRONAUT}", ALIREZA], ids=range(2))
def test_a_typed_newcomer_keeps_the_whole_name(table, name):
    table.type(f"Referee, add {name}")
    assert table.state.players[-1] == name


@pytest.mark.parametrize("name", ["Aaron\ufe0f", "\u2800"], ids=["look-alike", "blank"])
def test_a_name_that_cannot_be_told_apart_is_refused_but_a_saved_game_may_hold_it(table, name):
    table.do("add_player", players=(name,))
    assert table.named("refused") and name not in table.state.players
    table.host.game.play(Join(player=name))
    assert name in Game.resume(table.host.game.path).state.players
