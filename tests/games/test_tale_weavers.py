from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from voice_referee.games.tale_weavers import rules
from voice_referee.games.tale_weavers.rules import dealing
from voice_referee.games.tale_weavers.rules.model import (
    BeginWeaving,
    Borrow,
    Choose,
    Deal,
    Decide,
    Favour,
    Finish,
    Keep,
    Reshuffle,
    Tale,
    TaleMove,
    TimeUp,
    WorkIn,
)
from voice_referee.games.tale_weavers.rules.view import view
from voice_referee.rules.base import IllegalMove
from voice_referee.rules.seats import Join, Leave, Skip

PLAYERS = ("Ann", "Ben", "Cy", "Dot", "Ed")
MOTHER, BADGER, ZOO, TOWER = "mother", "badger", "zoo food court", "wizard's tower"
PILES = {
    "character": (MOTHER, BADGER, "troll"),
    "setting": (ZOO, TOWER, "moon"),
    "plot": tuple(f"<plot {number}>" for number in range(50)),
}


def dealer_move(state):
    if kind := dealing.short_pile(state):
        return Reshuffle(kind=kind, order=state.piles[kind].discards[::-1])
    return Deal() if not state.winners and any(dealing.owed(state).values()) else None


def play(state, *moves):
    for move in moves:
        state, _ = rules.apply(state, move)
        while dealt := dealer_move(state):
            state, _ = rules.apply(state, dealt)
    return state


def keeping(count=3, target=5):
    return play(rules.start(PLAYERS[:count], "Ben", PILES, target), Deal())


def choosing(**options):
    return play(keeping(**options), Keep(cards=(MOTHER, ZOO)), Finish())


def weaving(**options):
    state = choosing(**options)
    return play(
        state, *(Choose(player=name, card=state.hands[name][0]) for name in state.waiting), BeginWeaving()
    )


def judging(**options):
    return play(weaving(**options), Finish(), Finish())


def test_the_rulebooks_storymaster_draws_two_of_each_and_keeps_one():
    state = keeping()
    assert state.offered == {"character": (MOTHER, BADGER), "setting": (ZOO, TOWER)}
    assert [len(hand) for hand in state.hands.values()] == [5, 5, 5]
    state = play(state, Keep(cards=(MOTHER, ZOO)))
    assert (state.phase, state.story) == ("opening", {"character": MOTHER, "setting": ZOO})
    assert (state.piles["character"].discards, state.piles["setting"].discards) == ((BADGER,), (TOWER,))


def test_character_and_setting_can_be_kept_one_at_a_time():
    assert play(keeping(), Keep(cards=(ZOO,)), Keep(cards=(MOTHER,))) == play(
        keeping(), Keep(cards=(MOTHER, ZOO))
    )


def test_weaving_goes_clockwise_from_the_storymaster_and_each_draws_after_playing():
    state = weaving()
    assert (state.teller, len(state.hands["Cy"]), len(state.hands["Ann"])) == ("Cy", 5, 4)
    state = play(state, Finish())
    assert (state.teller, len(state.hands["Ann"])) == ("Ann", 5)


def test_whoever_is_late_plays_the_top_card_and_keeps_their_hand():
    before = choosing()
    state = play(
        before, Choose(player="Ann", card=before.hands["Ann"][2]), TimeUp(late=("Cy",)), BeginWeaving()
    )
    assert (state.weaves[0].card, state.weaves[0].late) == (before.piles["plot"].draw[0], True)
    assert state.hands["Cy"] == before.hands["Cy"]


def test_a_change_of_mind_takes_the_first_card_back():
    first, second, *_ = choosing().hands["Cy"]
    state = play(choosing(), Choose(player="Cy", card=first), Choose(player="Cy", card=second))
    assert state.face_down == {"Cy": second}
    assert first in state.hands["Cy"]


def test_a_card_left_out_and_borrowing_are_pointed_out_but_cost_nothing():
    state = weaving()
    state = play(state, WorkIn(card=state.weaves[0].card), Finish(), Borrow(card=state.weaves[0].card))
    state, (told, _) = rules.apply(state, Finish())
    assert (told.left_out, told.borrows_from) == ((state.weaves[1].card,), "Cy")
    assert play(state, Favour(player="Ann")).points["Ann"] == 1


def test_the_favourite_keeps_the_card_and_becomes_storymaster():
    before = judging()
    state = play(before, Favour(player="Ann"))
    assert (state.storymaster, state.tokens["Ann"]) == ("Ann", (before.weaves[1].card,))
    assert state.piles["plot"].discards == (before.weaves[0].card,)
    assert play(state, Decide(new_story=False)).story == before.story
    fresh = play(state, Decide(new_story=True))
    assert (fresh.story, fresh.offered["character"][0]) == ({}, "troll")


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (keeping, Keep(cards=(MOTHER, BADGER)), "only one character"),
        (keeping, Keep(cards=("troll",)), "not on offer"),
        (choosing, Choose(player="Ben", card="<plot 5>"), "Storymaster plays no"),
        (choosing, Choose(player="Cy", card="<plot 0>"), "not in your hand"),
        (choosing, BeginWeaving(), "needs a card"),
        (weaving, Favour(player="Cy"), "once everyone has woven"),
        (judging, Favour(player="Ben"), "cannot pick themselves"),
        (judging, Skip(player="Ben"), "finish this round"),
    ],
)
def test_an_illegal_move_gives_its_reason(state, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        rules.apply(state(), move)


def any_move(state, luck):
    """Often illegal."""
    player = luck.choice(state.players)
    if luck.random() < 0.05:
        return luck.choice([Skip(player=player), Leave(player=player), Join(player=f"P{luck.randrange(9)}")])
    return luck.choice(
        [
            Keep(cards=(luck.choice(PILES["character"] + PILES["setting"]),)),
            Choose(player=player, card=luck.choice(state.hands[player])),
            TimeUp(late=state.undecided[:1]),
            WorkIn(card=luck.choice((*state.to_work_in, "none"))),
            BeginWeaving(),
            Finish(),
            Favour(player=player),
            Decide(new_story=luck.random() < 0.5),
        ]
    )


def all_cards(state):
    groups = [*state.hands.values(), *state.tokens.values(), *state.offered.values()]
    groups += [state.story.values(), state.face_down.values(), [weave.card for weave in state.weaves]]
    groups += [pile.draw + pile.discards for pile in state.piles.values()]
    return sorted(card for group in groups for card in group)


def secrets_from(state, viewer):
    hidden = [card for name, hand in state.hands.items() if name != viewer for card in hand]
    hidden += [card for name, card in state.face_down.items() if name != viewer]
    return hidden + [card for pile in state.piles.values() for card in pile.draw]


@settings(max_examples=8, derandomize=True, deadline=None)
@given(seed=st.integers(), count=st.integers(3, 5))
def test_random_games_conserve_cards_keep_secrets_and_replay(seed, count):
    luck = Random(seed)
    state = first = rules.start(PLAYERS[:count], "Ann", PILES)
    journal = []
    while not state.winners:
        move = dealer_move(state) or any_move(state, luck)
        try:
            state, events = rules.apply(state, move)
        except IllegalMove:
            assert not isinstance(move, Deal | Reshuffle)
            continue
        journal.append(move.model_dump_json())
        assert all_cards(state) == all_cards(first)
        for viewer in (None, *state.players):
            shown = "".join(part.model_dump_json() for part in (view(state, viewer), *events))
            assert not [card for card in secrets_from(state, viewer) if card in shown]

    assert (events[-1].event, state.points[state.winners[0]]) == ("winner", 5)
    resumed = Tale.model_validate_json(first.model_dump_json())
    for line in journal:
        resumed, _ = rules.apply(resumed, TypeAdapter(TaleMove).validate_json(line))
    assert resumed == state
