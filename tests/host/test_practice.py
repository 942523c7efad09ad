from tests.support.tables import TypedTable
from voice_referee.games.practice.bests import personal_best
from voice_referee.host.game import Game


def practise(rounds):
    table = TypedTable.new("practice", ("Ida",))
    table.add_cards()
    for _ in range(rounds):
        table.retell()
        table.add_cards()
    return table


def test_the_pile_grows_until_a_mistake_and_the_best_is_kept():
    table = practise(2)
    assert len(table.state.pile) == 5
    table.type("Referee, I give up", "Yes")
    assert table.events[-1].scores == {"Ida": 4}
    assert table.said[-1] == "You retold 4 cards. A new personal best!"
    assert Game.resume(table.host.game.path).state == table.state
    worse = practise(1)
    worse.do("foul")
    assert worse.said[-1] == "You retold 3 cards. Your best is 4."
    assert personal_best("IDA") == 4


def test_hints_give_more_and_more_away_and_set_no_record():
    table = practise(0)
    name = table.host.card(table.state.due).name
    table.type(*["Referee, give me a hint"] * 3)
    assert table.said[-2:] == [f"It begins with {name[0].upper()}.", f"It is the {name}."]
    table.retell()
    assert (table.state.phase, personal_best("Ida")) == ("add", 0)


def test_the_last_mistake_can_be_overruled():
    table = practise(0)
    table.do("foul")
    table.do("counts")
    assert (table.host.over, table.state.revealed) == (False, 1)
