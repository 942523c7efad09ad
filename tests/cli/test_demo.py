import json

import pytest

from tests.support.command import events_of, named
from voice_referee.cli.main import main
from voice_referee.hearing.engines import open_engine
from voice_referee.session import models


@pytest.mark.parametrize("live", [False, True], ids=["fast", "heard as on a screen"])
def test_the_main_demo_has_a_flawless_turn_a_mistake_the_hourglass_and_a_winner(live, monkeypatch, capsys):
    monkeypatch.setattr(
        models, "open_engine", lambda name, **given: open_engine(name, **given | {"live": live})
    )
    assert main(["demo", "--json"]) == 0
    events = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    turning_points = [
        event["event"] for event in events if event["event"] in ("flawless", "mistake", "time_up")
    ]
    assert turning_points == ["flawless", "mistake", "time_up", "mistake", "flawless"]
    assert [mistake["kind"] for mistake in named(events, "mistake")] == ["removed_card", "forgotten"]
    assert not named(events, "refused")
    assert (events[-1]["event"], events[-1]["player"]) == ("winner", "Aaron")


@pytest.mark.parametrize("game", ["tale-weavers", "polterfass"])
def test_the_other_demos_end_in_a_winner(game):
    events = events_of("demo", game, "--json")
    assert not named(events, "refused")
    assert events[-1]["event"] == "winner"


def test_an_unknown_demo_gets_the_list(capsys):
    assert main(["demo", "chess"]) == 2
    assert "fabula-rasa, polterfass, tale-weavers" in capsys.readouterr().err
