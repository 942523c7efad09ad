import pytest

from voice_referee.games.fabula_rasa.rules import apply, moves
from voice_referee.games.fabula_rasa.rules.state import FabulaState
from voice_referee.rules.base import IllegalMove
from voice_referee.rules.seats import Join, Leave, Skip

STORY = ("crows-nest", "rat", "onion", "kraken", "parrot", "spoon")
STOCK = ("sabre", "tin-can", "island", "rope", "map", "key", "bell", "hat")
FORGOT = moves.Mistake(kind="forgotten")


def table(**changes):
    """Aaron is about to roll for the rulebook's story."""
    state = FabulaState(players=("Aaron", "Silke"), teller="Aaron", phase="roll", pile=STORY, stock=STOCK)
    return state.but(**changes)


def play(state, *played):
    for move in played:
        state, _ = apply(state, move)
    return state


def reveals(*cards):
    return [moves.RevealCard(card=card) for card in cards]


def retold(state):
    return play(state, *reveals(*state.pile[state.revealed :]))


def test_the_opening_is_piled_in_the_order_told():
    state = table(phase="draw", pile=(), stock=(*sorted(STORY), *STOCK), teller="Silke")
    state = play(state, moves.Draw(cards=sorted(STORY)), *reveals(*STORY), moves.PassPile())
    assert (state.pile, state.teller, state.phase, state.stock) == (STORY, "Aaron", "roll", STOCK)


def test_rulebook_a_three_removes_the_onion_and_a_flawless_story_wins_it():
    state = play(table(), moves.Roll(value=3))
    assert state.middle == ("onion",)
    state = play(retold(state), moves.Draw(cards=STOCK[:2]), *reveals("sabre", "tin-can"), moves.PassPile())
    assert state.won == {"Aaron": ("onion",)}
    assert state.pile == ("crows-nest", "rat", "kraken", "parrot", "spoon", "sabre", "tin-can")
    assert (state.teller, state.phase, state.middle) == ("Silke", "roll", ())


def test_rulebook_a_forgotten_card_joins_the_reward_and_nobody_rolls():
    state = play(table(), moves.Roll(value=3), *reveals("crows-nest", "rat"), FORGOT)
    assert state.middle == ("onion", "kraken")
    assert (state.teller, state.phase, state.revealed) == ("Silke", "retell", 0)
    assert state.pile == ("crows-nest", "rat", "parrot", "spoon")
    assert retold(state).won == {"Silke": ("onion", "kraken")}


def test_rulebook_the_helper_takes_the_sabre():
    state = table(phase="retell", pile=("rat", "sabre", "tin-can"), middle=("onion",), stock=("map", "key"))
    state = retold(play(state, *reveals("rat"), moves.ChooseHelper(player="Silke")))
    assert state.won == {"Aaron": ("onion",), "Silke": ("sabre",)}
    assert (state.pile, state.phase, state.teller) == (("rat", "tin-can"), "draw", "Aaron")


def test_a_bargain_leaves_the_storyteller_at_least_one_card():
    state = table(phase="retell", middle=("cat", "net"))
    with pytest.raises(IllegalMove, match="at least one"):
        apply(state, moves.ChooseHelper(player="Silke", bargain=2))
    state = retold(play(state, moves.ChooseHelper(player="Silke", bargain=1)))
    assert state.won == {"Aaron": ("cat",), "Silke": ("crows-nest", "net")}


def test_after_failed_help_the_sideways_card_stays_in_the_pile():
    helped = play(table(phase="retell", middle=("cat",)), moves.ChooseHelper(player="Silke"))
    assert play(helped, *reveals("crows-nest"), FORGOT).pile == ("crows-nest", *STORY[2:])
    assert play(helped, FORGOT).middle == ("cat", "crows-nest")
    with pytest.raises(IllegalMove, match="one helper"):
        apply(helped, moves.ChooseHelper(player="Silke"))


@pytest.mark.parametrize(("count", "target"), [(2, 7), (3, 6), (4, 5), (5, 5)])
def test_the_target_wins_at_once(count, target):
    players = ("Aaron", "B", "C", "D", "E")[:count]
    state = table(players=players, phase="retell", middle=("cat",))
    assert not retold(state.but(won={"Aaron": ("x",) * (target - 2)})).winners
    won = retold(state.but(won={"Aaron": ("x",) * (target - 1)}))
    assert (won.winners, won.stock) == (("Aaron",), STOCK)


@pytest.mark.parametrize(("aaron_has", "winner"), [(6, "Aaron"), (5, "Silke")])
def test_the_storyteller_wins_before_the_helper(aaron_has, winner):
    state = table(phase="retell", middle=("cat",), won={"Aaron": ("x",) * aaron_has, "Silke": ("y",) * 6})
    assert retold(play(state, moves.ChooseHelper(player="Silke"))).winners == (winner,)


def test_an_empty_pile_opens_a_new_story_and_the_middle_stays():
    state = play(table(phase="retell", pile=("rat",), middle=("cat",)), FORGOT)
    state = play(state, moves.Draw(cards=STOCK[:6]), *reveals(*STOCK[:6]), moves.PassPile())
    assert (state.teller, state.phase, state.middle) == ("Aaron", "retell", ("cat", "rat"))


def test_a_short_draw_pile_is_drawn_and_then_most_cards_wins():
    state = retold(table(phase="retell", pile=("rat",), middle=("cat",), stock=("map",)))
    state = play(state, moves.Draw(cards=("map",)), *reveals("map"), moves.PassPile(), moves.Roll(value=1))
    assert play(state, FORGOT).winners == ("Aaron",)
    assert retold(state).phase == "roll"
    assert play(retold(state), moves.Roll(value=1)).winners == ("Aaron", "Silke")


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (table(pile=STORY[:3]), moves.Roll(value=4), "Roll again"),
        (table(die=4), moves.Roll(value=5), "1 to 4"),
        (table(), moves.Roll(value=0), "1 to 6"),
        (table(), FORGOT, "only possible while retelling"),
        (table(phase="retell"), moves.RevealCard(card="rat"), "not the next"),
        (table(phase="retell", revealed=1), Skip(player="Aaron"), "Wait"),
        (table(phase="draw", pile=()), moves.Draw(cards=("hat",)), "from the top"),
        (table(), Leave(player="Silke"), "2 to 5 players"),
        (table(), Join(player="silke"), "both be called"),
        (table(phase="over"), moves.Roll(value=1), "over"),
    ],
)
def test_an_illegal_move_names_its_reason(state, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        apply(state, move)


def test_the_order_of_new_cards_can_be_corrected_until_more_are_drawn():
    state = play(table(latest=STORY[4:]), moves.Reorder(cards=("spoon", "parrot")))
    assert state.pile == (*STORY[:4], "spoon", "parrot")
    with pytest.raises(IllegalMove, match="Only the new cards"):
        apply(state, moves.Reorder(cards=("spoon", "rat")))
    state = play(state, moves.Roll(value=1), *(moves.RevealCard(card=card) for card in state.pile[1:5]))
    state = play(state, moves.Reorder(cards=("parrot", "spoon")))
    assert (state.pile, state.due) == (STORY[1:], "parrot")
    state = play(state, moves.RevealCard(card="parrot"), moves.RevealCard(card="spoon"))
    with pytest.raises(IllegalMove, match="too late"):
        play(state, moves.Reorder(cards=("spoon", "parrot")))


def test_a_skipped_player_leaves_the_rolled_reward_to_the_next():
    state = play(table(), moves.Roll(value=3), Skip(player="Aaron"))
    assert (state.teller, state.phase, state.middle) == ("Silke", "retell", ("onion",))


def test_the_cards_of_a_player_who_leaves_stay_out_of_the_story():
    state = play(table(won={"Aaron": ("cat",)}), Join(player="Mo"), Leave(player="Aaron"))
    assert (state.players, state.teller, state.removed) == (("Silke", "Mo"), "Silke", ("cat",))
