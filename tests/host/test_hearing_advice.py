"""When the referee says what would help it hear. The clarity itself is tested on audio, with the engine."""

from dataclasses import replace

import pytest

from tests.support.tables import TypedTable
from tests.support.talking import talk


def hear_with(table, clarity, hindrance):
    host = table.host
    host.hear = lambda heard: type(host).hear(host, replace(heard, clarity=clarity, hindrance=hindrance))


def advice(table):
    return [line for line in table.said if line.startswith("I am missing words.")]


def play_turn(table, clarity, hindrance="distance"):
    hear_with(table, clarity, hindrance)
    given = advice(table)
    if table.state.phase == "retell":
        talk(table, f"{table.story(*table.state.pile)} _ _")
    talk(table, f"{table.story(*table.state.hand)} _ _")
    assert (table.state.phase, advice(table)) == ("added", given), "never into a story"
    table.type("...")


@pytest.mark.parametrize(
    ("hindrance", "help"),
    [
        ("distance", "Move me closer to Aaron."),
        ("noise", "The room is loud. Turn the music down, or move me closer."),
        ("clipping", "The microphone is too loud. Turn its volume down."),
        ("faintness", "The microphone is too quiet. Turn its volume up."),
    ],
)
def test_it_names_the_cause_before_the_next_player_is_called(hindrance, help):
    table = TypedTable.new(watched=True)
    play_turn(table, 0.5, hindrance)
    assert table.said[-2:] == [f"I am missing words. {help}", "Silke, without the volcano."]


@pytest.mark.parametrize(
    ("clarities", "advised"),
    [
        ((0.8, 0.65, 0.8), []),
        ((0.65, 0.65, 0.4), ["Silke"]),
        ((0.65, 0.9, 0.9, 0.65), ["Aaron"]),
    ],
)
def test_it_takes_two_poor_stories_and_is_said_once(clarities, advised):
    table = TypedTable.new()
    for clarity in clarities:
        play_turn(table, clarity)
    assert advice(table) == [f"I am missing words. Move me closer to {player}." for player in advised]


def test_nothing_is_advised_if_the_sound_is_not_to_blame():
    table = TypedTable.new()
    play_turn(table, 0.5, None)
    assert advice(table) == []


def test_without_stories_it_follows_commands_that_were_not_understood():
    table = TypedTable.new("polterfass")
    hear_with(table, 0.5, "distance")
    for count in (0, 1, 1):
        talk(table, "Referee, purple sandwich. _ _ _ _ _")
        assert advice(table) == ["I am missing words. Move me closer to you."] * count


def test_in_tale_weavers_it_follows_the_opening():
    table = TypedTable.new("tale-weavers", watched=True)
    table.do("keep", cards=tuple(pair[0] for pair in table.state.offered.values()))
    hear_with(table, 0.5, "distance")
    talk(table, f"Once upon a time, {' lived in '.join(table.state.to_work_in)}, and was happy there. _ _")
    table.do("done")
    assert table.said[-3:] == [
        "I am missing words. Move me closer to Aaron.",
        "Pick your plots.",
        "Laptop to Silke.",
    ]


@pytest.mark.parametrize(
    ("hindrance", "suggested"), [("distance", True), ("noise", True), ("clipping", False)]
)
def test_a_phone_is_suggested_where_one_can_be_used_and_would_help(hindrance, suggested):
    table = TypedTable.new(watched=True)
    table.host.set_phone_advice(is_useful=True)
    play_turn(table, 0.5, hindrance)
    assert ["into a phone" in line for line in advice(table)] == [suggested]
