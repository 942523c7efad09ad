from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.fabula_moves import NAMES, random_move
from voice_referee.games.fabula_rasa.rules import apply
from voice_referee.games.fabula_rasa.rules.state import FabulaState, view

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)


@st.composite
def games(draw):
    """The first state, and each move with the state and the events that it led to."""
    cards = tuple(f"card-{number}" for number in range(draw(st.sampled_from([6, 7, 13, 55]))))
    players = NAMES[: draw(st.integers(2, 5))]
    first = state = FabulaState(
        players=players, teller=players[0], stock=cards, die=draw(st.sampled_from([4, 6]))
    )
    random, steps = Random(draw(st.integers())), []
    while not state.winners:
        move = random_move(state, random)
        state, events = apply(state, move)
        steps.append((move, state, events))
    return first, steps


@quick
@given(games())
def test_no_card_is_lost_or_doubled(game):
    first, steps = game
    for _, state, _ in steps:
        assert sorted((*state.stock, *state.in_play)) == sorted(first.stock)
        assert state.teller in state.players or state.winners


@quick
@given(games())
def test_the_same_moves_give_the_same_game_and_the_winner_comes_last(game):
    state, steps = game
    for move, after, events in steps:
        state, again = apply(state, type(move).model_validate_json(move.model_dump_json()))
        assert (state, again) == (after, events)
    names = [event.event for _, _, events in steps for event in events]
    assert names.index("winner") == len(names) - 1


@quick
@given(games())
def test_no_view_or_event_holds_a_hidden_card(game):
    for move, state, events in game[1]:
        top = state.pile[: state.revealed][-1:]
        for viewer in (None, *state.players):
            may_see = {*state.removed, *top, *(state.hand if viewer == state.teller else ())}
            assert cards_in(view(state, viewer)) <= may_see
        for event in events:
            assert cards_in(event) <= {*state.removed, getattr(move, "card", None)}


def cards_in(model):
    return {word for word in model.model_dump_json().split('"') if word.startswith("card-")}
