"""What a new user does first. `script/check_pythons.py` runs it on the oldest and the newest Python."""

import json

from benchmarks.party.players import TRIES, Players
from benchmarks.party.rooms import live_room
from benchmarks.party.scenes import RECORDINGS, SCENES
from tests.support.command import events_of, named
from tests.support.listener import words_in
from voice_referee.audio.files import read_audio


def test_the_demo_reaches_its_winner():
    events = events_of("demo", "--json")
    assert [mistake["kind"] for mistake in named(events, "mistake")] == ["removed_card", "forgotten"]
    assert (events[-1]["event"], events[-1]["player"]) == ("winner", "Aaron")


def test_a_game_is_spoken_into_the_microphone_and_the_referee_speaks_back():
    track = read_audio(RECORDINGS / "box.opus")
    lines = json.loads((RECORDINGS / "box.json").read_text("utf-8"))["lines"]
    with live_room(SCENES["box"].options) as room:
        players = Players(room, log=print)
        for line, answer in zip(lines, ("draw", "corrected", "turn", "roll", "winner"), strict=True):
            # On a busy machine the referee may start a line late, and so talk over the player.
            for _ in range(TRIES):
                room.play(track[slice(*line)])
                if players.await_event(answer, within=25):
                    break
        heard_in_the_room = room.sound
    pile = ["anchor", "penguin", "monkey", "bicycle", "volcano", "lantern"]
    assert [event["card"] for event in named(room.events, "reveal")] == pile + pile[:2] + pile[3:]
    assert named(room.events, "winner")[0]["player"] == "Silke"
    assert "but" in words_in(
        heard_in_the_room[: 40 * 16_000]
    )  # Only the referee says it: "Not the mermaid, but"
