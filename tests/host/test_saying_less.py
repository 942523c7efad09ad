"""With a screen the referee speaks less, and the screen has the rest."""

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output import DummyOutput

from benchmarks.speaking import GAMES, PLAYERS, played
from tests.support.tables import TypedTable
from voice_referee.terminal.screen import TerminalScreen


def words(table):
    return sum(len(line.split()) for line in table.said)


def dumped(table):
    return [event.model_dump() for event in table.events]


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_halves_the_words_and_changes_no_event(game):
    (shown, _), (unwatched, _) = (played(game, view, 1, most_turns=5) for view in ("screen", "unwatched"))
    assert words(shown) <= words(unwatched) / 2
    assert dumped(shown) == dumped(unwatched)
    assert unwatched.said == [event.text for event in unwatched.named("say") if event.text and event.aloud]
    questions = [event for event in shown.named("say") if event.text.endswith("?")]
    assert all(event.spoken.endswith("?") for event in questions)
    assert all(any(player in line for line in shown.said) for player in PLAYERS)


def test_a_turn_names_its_player_and_a_foul_is_spoken(retelling):
    table = retelling(watched=True)
    assert table.said[-1] == "Silke, without the volcano."
    assert "rolls a 2" in table.host.snapshot().subtitle.text
    table.tell(table.state.pile[0], table.state.pile[-1])
    table.type("... 6")
    assert table.said[-3:] == [
        'I heard "pearl". Any objection?',
        "Out of order. It was the iceberg.",
        "Your story, Mo.",
    ]


def test_the_bill_is_shown_and_read_out_only_on_request():
    table, _ = played("polterfass", "screen", 1, most_turns=1)
    assert table.said[-3:] == ["6 served.", "Too greedy!", "Your roll, Mo."]
    assert "Aaron loses 4 for ordering the most" in table.host.snapshot().subtitle.text
    table.type("Referee, repeat that")
    assert "Aaron loses 4 for ordering the most" in table.said[-1]


def test_real_barrels_are_still_read_back():
    table = TypedTable.new("polterfass", watched=True, real_barrels=True)
    table.type("Referee, I rolled nine and five")
    assert "Standing: 9 and 5. That is 14 on tap." in table.said


def test_all_is_spoken_again_once_the_screen_is_gone(retelling):
    table = retelling(watched=True)
    table.host.set_screen(table, is_shown=False)
    table.retell()
    assert any("the volcano" in line for line in table.said[-2:])


def test_the_terminal_is_a_screen_too(table):
    with create_app_session(DummyInput(), DummyOutput()):
        TerminalScreen(table.host, status="")
    table.retell()
    assert table.said[-2:] == ["Flawless!", "Add 2."]
