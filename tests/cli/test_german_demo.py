"""The German demos, played by voice through the real engine and host."""

import json

import pytest

from tests.support.command import named
from voice_referee.cli.main import main


@pytest.fixture
def play(capsys):
    def events_of(game):
        assert main(["demo", game, "--language", "de", "--json"]) == 0
        events = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
        assert not named(events, "refused")
        assert events[-1]["event"] == "winner"
        return events

    return events_of


def test_the_main_demo_has_a_flawless_turn_a_mistake_the_hourglass_and_a_winner(play):
    events = [event["event"] for event in play("fabula-rasa")]
    turning_points = [event for event in events if event in ("flawless", "mistake", "time_up")]
    assert turning_points == ["flawless", "mistake", "time_up", "mistake", "flawless"]


def test_every_card_of_the_tale_is_heard(play):
    assert len(named(play("tale-weavers"), "reveal")) == 4


def test_the_tavern_finds_its_winner(play):
    play("polterfass")
