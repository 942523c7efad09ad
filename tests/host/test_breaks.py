"""A wish to stop pauses the game, and needs no wake word."""

import pytest

from tests.support.tables import OPENING, TypedTable
from tests.support.talking import talk
from voice_referee.host.referee import BREAK_AFTER
from voice_referee.talk import breaks


def paused(table):
    return table.host.snapshot().paused


@pytest.mark.parametrize("game", ["fabula-rasa", "tale-weavers", "polterfass"])
def test_every_game_stops_and_goes_on_without_the_wake_word(game):
    table = TypedTable.new(game, save=False)
    table.type("Hold on a minute, I have to let the plumber in.", "Is he back yet?", "We're not ready.")
    assert paused(table)
    table.type("Okay, we're back.")
    assert not paused(table)


def test_silence_before_the_first_move_is_no_break():
    table = TypedTable.new(box=True, save=False)
    table.host.advance(2 * BREAK_AFTER)
    assert not paused(table)


def test_the_story_before_the_wish_counts_and_its_own_words_do_not(table):
    first, later = (table.host.card(table.state.pile[at]).name for at in (0, 3))
    table.type(f"{OPENING} I saw the {first}, oh hang on, pause a sec, I've dropped my {later}", "... 60")
    assert (paused(table), table.state.revealed, table.named("question")) == (True, 1, [])


def test_a_spoken_wish_does_not_reach_the_judge(table):
    later = table.host.card(table.state.pile[3]).name
    talk(table, f"{OPENING} _ _ Can we pause a minute, I have to go and fetch my {later} from the car. _ _")
    assert (paused(table), table.named("question")) == (True, [])


def test_a_story_is_not_held_back(table):
    talk(table, f"{OPENING} We waited a minute and saw the {table.host.card(table.state.due).name} far off")
    assert table.state.revealed == 1


@pytest.mark.parametrize(
    "line",
    [
        "Hang on, let me remember.",
        "Wait a minute, said the mate, I hear knocking.",
        "We took a short break ashore.",
    ],
)
def test_story_and_thinking_aloud_stop_nothing(table, line):
    table.type(OPENING, line)
    assert not paused(table)


def test_a_likely_wish_pauses_only_if_silence_follows(table, monkeypatch):
    monkeypatch.setattr(breaks, "sure_wish", lambda: 1.1)
    table.type(OPENING, "I need the toilet.", "And on we sailed.", f"... {BREAK_AFTER + 1}")
    assert not paused(table)
    table.type("I need the toilet.", f"... {BREAK_AFTER + 1}")
    assert paused(table)
