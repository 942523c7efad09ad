from tests.support.tables import TypedTable
from voice_referee.host.game import Game


def test_a_game_with_real_cards_by_typed_lines():
    table = TypedTable.new(players=("Aaron", "Silke"), box=True, target=2)
    table.type("Referee, my cards are rat, cheese, fire engine, kraken, spoon and bicycle")
    assert "the rat, the cheese, the fire engine, the kraken, the spoon and the bicycle" in table.said[-1]
    table.do("correct", cards=("spoon", "moon"))
    table.type("A kraken stole my bicycle, so a rat drove the fire engine to the moon for cheese.", "...")
    table.type("I rolled a three")
    assert table.state.middle == ("rat",)
    table.retell()
    table.type(
        "Referee, my cards are parrot and umbrella", "My umbrella hid a parrot.", "Referee, I rolled a one"
    )
    assert table.state.pile == ("bicycle", "fire-engine", "moon", "cheese", "umbrella", "parrot")
    table.do("pile", cards=("bicycle", "Fire Engine", "cheese", "moon", "umbrella", "parrot"))
    table.type("Referee, I give up", "Yes")
    table.tell("fire-engine", "cheese", "moon", "umbrella", "parrot")
    assert table.events[-1].scores == {"Aaron": 0, "Silke": 3}
    assert Game.resume(table.host.game.path).state == table.state


def test_cards_may_be_named_a_few_at_a_time_but_never_twice():
    table = TypedTable.new(box=True)
    table.do("cards", cards=("rat", "map", "key", "hat"))
    assert table.said[-1].endswith("2 more, please.")
    table.do("cards", cards=("cat", "net", "bell"))
    table.do("cards", cards=("cat", "net"))
    table.add_cards()
    table.do("roll", numbers=(7,))
    table.do("roll", numbers=(1,))
    table.retell()
    table.do("cards", cards=("rat", "moon"))
    table.do("correct", cards=("tiger", "lion"))
    assert [refusal.reason for refusal in table.named("refused")] == [
        "I need 6 cards, not 7.",
        "The die shows 1 to 6.",
        "The rat is already in play.",
        "I have no tiger in play.",
    ]
