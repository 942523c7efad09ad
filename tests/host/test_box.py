import pytest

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


def with_pile(*cards):
    table = TypedTable.new(box=True)
    table.do("cards", cards=cards)
    for card in cards:
        table.do("that_was", cards=(card,))
    assert table.state.pile == cards
    return table


ALIKE = [
    ("carrot", "parrot"),
    ("parrot", "carrot"),
    ("mouse", "house"),
    ("rat", "mouse"),
    ("flower", "flour"),
    ("glass", "glasses"),
    ("katze", "tatze"),
    ("fire-engine", "engine"),
]


@pytest.mark.parametrize(("wrong", "right"), ALIKE)
def test_a_correction_is_not_bent_back_to_the_card_that_it_corrects(wrong, right):
    pile = ("moon", wrong, "key", "hat", "spoon", "bell")
    meant, name = ("moon", right, *pile[2:]), wrong.replace("-", " ")
    table = with_pile(*pile)
    table.type(f"Referee, the pile is {', '.join(meant)}")
    assert table.state.pile == meant
    assert table.said[-1] == f"Out: the {name}. In: the {right}. The pile has 6 cards."
    table.do("undo")
    table.do("pile", cards=meant)
    assert table.state.pile == meant
    table.do("undo")
    table.type(f"Referee, not the {name} but the {right}")
    assert table.state.pile == meant


def test_cards_said_again_replace_those_that_sound_like_them():
    table = TypedTable.new(box=True)
    table.type("Referee, my cards are flower, glass, carrot, key, hat and moon")
    table.type("Referee, my cards are flour, glasses, parrot, key, hat and moon")
    assert table.state.hand == ("flour", "glasses", "parrot", "key", "hat", "moon")


def test_a_corrected_pile_is_read_back_without_its_order():
    table = with_pile("moon", "bicycle", "key", "hat", "spoon", "bell")
    for cards, line in [
        ("moon bicycel key hat spoon bell", "That is the pile that I have already."),
        ("moon key bicycle hat spoon bell", "The order is new. The pile has 6 cards."),
        (
            "zebra key bicycle hat apple",
            "Out: the bell, the moon and the spoon. In: the apple and the zebra.",
        ),
    ]:
        table.do("pile", cards=cards.split())
        assert table.said[-1].startswith(line)


def test_an_old_card_is_not_taken_for_a_new_one_like_it():
    table = with_pile("moon", "parrot", "key", "hat", "spoon", "bell")
    table.do("roll", numbers=(1,))
    table.retell()
    table.do("cards", cards=("carrot", "lamp"))
    table.type("Referee, the order is lamp, parrot")
    assert (table.said[-1], table.state.hand) == ("That is not one of the new cards.", ("carrot", "lamp"))
