"""Whole games by voice alone: replayed from synthetic recordings, and a short stretch live."""

import json

import pytest

from benchmarks.party.players import Players
from benchmarks.party.rooms import live_room, replay_host
from benchmarks.party.scenes import RECORDINGS, SCENES
from voice_referee.audio.files import Recording, read_audio
from voice_referee.session.replay import replay


def replayed(scene):
    host, events = replay_host(SCENES[scene].options)
    with Recording(RECORDINGS / f"{scene}.opus") as recording:
        replay(host, recording)
    return events


def named(events, *names):
    return [event for event in events if event["event"] in names]


def test_a_three_player_game_is_played_by_voice_alone():
    events = replayed("party")
    turning_points = named(events, "overruled", "time_up", "mistake", "helper", "undo", "flawless", "refused")
    assert [event["event"] for event in turning_points] == [
        "refused",  # A heckler's word is no foul, so there is none to overrule.
        *("time_up", "mistake"),
        *("helper", "flawless"),
        *("mistake", "undo", "overruled", "flawless"),
        "flawless",
    ]
    bargain, self_correction, _skipped_card = (event["kind"] for event in named(events, "question"))
    assert (bargain, self_correction) == ("bargain", "doubt")
    assert events[-1]["scores"] == {"Aaron": 1, "Silke": 3, "Xiaoming": 1}


def test_a_game_with_real_cards_is_played_by_voice_alone():
    events = replayed("box")
    pile = ["anchor", "penguin", "monkey", "bicycle", "volcano", "lantern"]
    assert [event["card"] for event in named(events, "reveal")] == pile + pile[:2] + pile[3:]
    assert not named(events, "question", "mistake", "refused")
    assert events[-1]["scores"] == {"Aaron": 0, "Silke": 1, "Xiaoming": 0}


def hear_out(room):
    """On a busy machine the referee starts late, so silence alone does not mean that it has finished."""
    while not room.is_loud():
        room.wait(0.1)
    quiet = 0
    while quiet < 15:
        room.wait(0.1)
        quiet = 0 if room.is_loud() else quiet + 1


@pytest.mark.linux
def test_live_commands_are_obeyed_and_the_referees_own_voice_is_not():
    track = read_audio(RECORDINGS / "box.opus")
    my_cards, correction = json.loads((RECORDINGS / "box.json").read_text("utf-8"))["lines"][:2]
    with live_room(SCENES["box"].options) as room:
        players = Players(room)
        for line, answer in ((my_cards, "draw"), (correction, "corrected")):
            hear_out(room)
            room.play(track[slice(*line)])
            players.expect(answer, within=60)
    assert [event["event"] for event in named(room.events, "draw", "corrected")] == ["draw", "corrected"]
    assert any("penguin" in event["text"] and event["aloud"] for event in named(room.events, "say"))
    assert not named(room.events, "reveal", "refused")
