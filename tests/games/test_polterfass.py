from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from voice_referee.games.polterfass import rules
from voice_referee.games.polterfass.rules import barrels
from voice_referee.games.polterfass.rules.bill import settle
from voice_referee.games.polterfass.rules.model import (
    CloseTap,
    Land,
    Order,
    PolterfassMove,
    Shake,
    Tavern,
    UseSpecials,
)
from voice_referee.games.polterfass.rules.view import view
from voice_referee.rules.base import IllegalMove
from voice_referee.rules.seats import Join, Leave, Skip

PLAYERS = ("Augustus", "Frances", "Benedict", "Becky", "Pauline")
ORDERS = {"Frances": 1, "Benedict": 7, "Becky": 7, "Pauline": 5}
BOTH = (9, 5, 3, 3, "destroy", "double")


def play(state, *moves):
    for move in moves:
        state, _ = rules.apply(state, move)
    return state


def serving(*faces, orders=ORDERS, innkeeper="Augustus", **state):
    start = rules.start(PLAYERS, innkeeper).model_copy(update=state)
    return play(start, Land(faces=faces), Order(orders=orders))


@pytest.mark.parametrize(("destroyed", "doubled", "served"), [(3, 9, 26), (5, 3, 18), (9, 3, 14)])
def test_the_rulebooks_three_ways_to_use_both_specials(destroyed, doubled, served):
    uses = UseSpecials(uses=(("destroy", destroyed), ("double", doubled)))
    assert play(serving(*BOTH), CloseTap(), uses).notepad[-1].served == served


def test_the_rulebooks_sum_falls_from_20_to_17_when_a_three_is_destroyed():
    state = play(serving(*BOTH), CloseTap())
    assert view(state, None).mugs == 20
    assert view(play(state, UseSpecials(uses=(("destroy", 3),))), None).mugs == 17


def test_the_rulebooks_bust_gives_every_guest_their_order():
    orders = {"Frances": 0, "Benedict": 13, "Becky": 7, "Pauline": 7}
    bill = play(serving(9, 8, orders=orders), Shake(), Land(faces=())).notepad[-1]
    assert (bill.outcome, bill.served, bill.gains) == ("bust", None, {"Augustus": 0, **orders})


def test_the_rulebooks_26_served_against_20_ordered():
    totals = {"Augustus": 0, "Frances": 18, "Benedict": -8, "Becky": 8, "Pauline": 0}
    state = play(serving(*BOTH, totals=totals), CloseTap(), UseSpecials(uses=(("destroy", 3), ("double", 9))))
    assert (state.notepad[-1].served, state.notepad[-1].ordered) == (26, 20)
    assert state.totals == {"Augustus": 6, "Frances": 19, "Benedict": -1, "Becky": 15, "Pauline": 5}
    assert (state.phase, state.innkeeper) == ("ready", "Frances")


def test_the_rulebooks_29_served_against_32_ordered():
    orders = {"Augustus": 11, "Frances": 11, "Becky": 3, "Pauline": 7}
    state = play(serving(9, 8, 7, 5, orders=orders, innkeeper="Benedict"), CloseTap())
    assert (state.notepad[-1].served, state.notepad[-1].ordered) == (29, 32)
    assert state.totals == {"Benedict": 29, "Augustus": -11, "Frances": -11, "Becky": 11, "Pauline": 0}


@pytest.mark.parametrize("specials", [(), ("double",), ("double", "destroy")])
def test_the_rulebooks_reroll_leaves_numbers_standing_and_specials_as_picked(specials):
    state = play(serving(9, 5, 3, "destroy", "double"), Shake(specials=specials))
    assert Counter(barrels.standing(state.barrels)) == Counter((9, 5, 3, "destroy", "double")) - Counter(
        specials
    )
    assert sum(barrel.rolled for barrel in state.barrels) == 4 + len(specials)


@pytest.mark.parametrize(
    ("faces", "served"),
    [
        ((9, "destroy", "double"), 0),
        ((9, "double", "double"), 18),
        ((9, 4, "double", "double"), 26),
        ((9, 4, "destroy", "destroy"), 0),
        ((5, 5, "destroy", "double"), 10),
    ],
)
def test_specials_that_leave_no_choice_are_used_at_once_and_lapse_without_a_barrel(faces, served):
    assert play(serving(*faces), CloseTap()).notepad[-1].served == served


def test_exactly_enough_is_enough_and_alike_orders_are_all_greediest():
    totals = dict.fromkeys("abc", 0)
    assert settle("a", 10, {"b": 5, "c": 5}, totals).gains == {"a": 0, "b": 5, "c": 5}
    assert settle("a", 9, {"b": 5, "c": 5}, totals).gains == {"a": 9, "b": -5, "c": -5}


def test_a_first_roll_without_a_number_is_repeated_with_all_barrels():
    state, events = rules.apply(rules.start(PLAYERS, "Becky"), Land(faces=("double",)))
    assert (events[0].result, state.phase, state.barrels) == ("again", "rolling", barrels.FULL_CUP)


def test_a_special_alone_avoids_the_bust():
    assert play(serving(9), Shake(), Land(faces=("destroy",))).phase == "serving"


def test_serving_ends_when_all_barrels_stand():
    state = play(serving(9, 8, 8, 7), Shake(), Land(faces=(7, 6, 6, "double", "double")))
    assert state.phase == "specials"


def test_the_most_mugs_win_once_someone_has_75_and_a_tie_is_shared():
    totals = {"Augustus": 0, "Frances": 74, "Benedict": 70, "Becky": 70, "Pauline": 0}
    assert play(serving(9, 8, 7, totals=totals), CloseTap()).winners == ("Benedict", "Becky")


def test_real_cards_are_called_out_at_the_bill_and_can_be_corrected():
    state = play(rules.start(PLAYERS[:3], "Augustus", real_cards=True), Land(faces=(9, 8)), CloseTap())
    assert state.phase == "calling"
    state = play(state, Order(orders={"Frances": 3}), Order(orders={"Frances": 13, "Benedict": 2}))
    assert state.totals == {"Augustus": 2, "Frances": 13, "Benedict": 2}


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], CloseTap(), "once everyone has ordered"),
        ([], Land(faces=(9, 2)), "could show that 2"),
        ([], Land(faces=(1,)), "No barrel has a 1"),
        ([Land(faces=BOTH)], Order(orders={"Becky": 14}), "0 to 13"),
        ([Land(faces=BOTH)], Order(orders={"Augustus": 2}), "innkeeper does not order"),
        ([Land(faces=BOTH)], Leave(player="Becky"), "once the bill is paid"),
        ([Land(faces=(9,)), Order(orders=ORDERS)], Shake(specials=("double",)), "No doubler"),
        ([Land(faces=BOTH), Order(orders=ORDERS), CloseTap()], UseSpecials(uses=(("double", 7),)), "No 7"),
        (
            [Land(faces=BOTH), Order(orders=ORDERS), CloseTap()],
            UseSpecials(uses=(("destroy", 9), ("double", 9))),
            "different barrel",
        ),
    ],
)
def test_an_illegal_move_gives_its_reason(before, move, reason):
    state = play(rules.start(PLAYERS, "Augustus"), *before)
    with pytest.raises(IllegalMove, match=reason):
        rules.apply(state, move)


def test_a_third_of_the_barrels_stand_with_either_end_alike():
    luck = Random(1)
    faces = Counter(face for _ in range(3000) for face in barrels.tumble(barrels.FULL_CUP, luck, 1 / 3))
    assert faces.total() / 27000 == pytest.approx(1 / 3, abs=0.01)
    assert faces[8] == pytest.approx(faces[3], rel=0.1)


def any_move(state, luck):
    """Often illegal."""
    player = luck.choice(state.players)
    if luck.random() < 0.05:
        return luck.choice([Skip(player=player), Leave(player=player), Join(player=f"P{luck.randrange(9)}")])
    if state.phase == "rolling":
        return Land(faces=barrels.tumble(state.barrels, luck, 0.4))
    return luck.choice(
        [
            Shake(specials=tuple(luck.sample(barrels.SPECIALS, luck.randrange(2)))),
            Order(orders={player: luck.randrange(15)}),
            CloseTap(),
            UseSpecials(uses=((luck.choice(barrels.SPECIALS), luck.randrange(2, 10)),)),
        ]
    )


@settings(max_examples=20, derandomize=True, deadline=None)
@given(seed=st.integers(), count=st.integers(3, 5), real_cards=st.booleans())
def test_random_games_conserve_barrels_keep_secrets_and_replay(seed, count, real_cards):
    luck = Random(seed)
    state = first = rules.start(PLAYERS[:count], PLAYERS[0], real_cards=real_cards)
    journal = []
    while not state.winners:
        move = any_move(state, luck)
        try:
            state, events = rules.apply(state, move)
        except IllegalMove:
            continue
        journal.append(move.model_dump_json())
        assert tuple(barrel.ends for barrel in state.barrels) == barrels.ENDS
        assert all(barrel.face in (None, *barrel.ends) for barrel in state.barrels)
        if state.phase in ("ordering", "rolling", "serving", "specials"):
            for viewer in (None, *state.players):
                others = {guest: 99 for guest in state.orders if guest != viewer}
                changed = state.model_copy(update={"orders": state.orders | others})
                assert view(changed, viewer) == view(state, viewer)

    assert events[-1].event == "winner"
    assert max(state.totals.values()) >= 75
    parse = TypeAdapter(PolterfassMove).validate_json
    assert play(Tavern.model_validate_json(first.model_dump_json()), *map(parse, journal)) == state
