"""The referee's real voice and tones in a simulated ringing room, heard by the real recogniser."""

from collections import deque
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace
from typing import get_args

import numpy as np
import pytest

from tests.support.echo_room import EchoRoom, convolve, ringing_room
from tests.support.listener import words_in
from tests.support.phones import all_of, from_afar, steady_packets
from voice_referee.audio.frames import SAMPLE_RATE, decibels
from voice_referee.audio.own_sound import WithoutOwnSound
from voice_referee.audio.phone.feed import PhoneFeed
from voice_referee.audio.phone.with_phone import WithPhone
from voice_referee.host.outputs import Sound
from voice_referee.voice.lines import Lines
from voice_referee.voice.renderer import system_voice
from voice_referee.voice.tones import tones

WIRED, WIRELESS = 0.1, 0.45
ROOM = ringing_room()


@pytest.fixture(scope="module")
def line():
    with closing(Lines(system_voice())) as lines:
        return lines.spoken("The card was the monkey.")


def test_unguarded_the_referee_would_hear_its_card(line):
    room = EchoRoom(3, ringing_room(0.2), WIRED)
    room.play(line, "speech", 0.5)
    assert "monkey" in words_in(room.heard)


@pytest.mark.parametrize("lag", [0.03, WIRED, WIRELESS])
@pytest.mark.parametrize("ringing", [0.2, 0.7])
@pytest.mark.parametrize("stride", [0.02, 1.3])
def test_next_to_nothing_is_left_of_a_line(line, lag, ringing, stride):
    room = EchoRoom(6, ringing_room(ringing), lag, stride=stride)
    room.play(line, "speech", 0.5)
    room.play(line[-6000:], "speech", 3)
    guarded = room.guarded()
    assert len(guarded) == len(room.heard)
    assert decibels(guarded) < decibels(room.heard) - 40


@pytest.mark.parametrize(("lag", "gain"), [(WIRED, 1), (WIRELESS, 1), (0.16, 0)])
def test_a_storyteller_who_starts_at_once_is_heard(line, story, lag, gain):
    room = EchoRoom(6, ROOM, lag, gain)
    room.speak(convolve(story, ringing_room(0.3, seed=1)) / 2, room.play(line, "speech", 0.2))
    words = words_in(room.guarded())
    assert words[:2] == ["last", "summer"]
    assert "monkey" not in words


def learnt_room(line, lag):
    """The referee has spoken for 8 s through a distorting speaker."""
    room = EchoRoom(14, ROOM, lag, drive=3)
    room.play(np.concatenate([line, line[::-1], line[::2], line, line[::-1], line]), "speech", 0.1)
    return room


@pytest.mark.parametrize("lag", [WIRED, 0.7])
def test_a_quieter_player_is_heard_over_a_line(line, story, lag):
    room = learnt_room(line, lag)
    end = room.play(np.tile(line, 2), "speech", 10)
    level = decibels(room.heard[round((10 + lag) * SAMPLE_RATE) : round(end * SAMPLE_RATE)]) - 6
    room.speak(story * 10 ** ((level - decibels(story)) / 20), 10.1 + lag)
    words = words_in(room.guarded()[9 * SAMPLE_RATE :])
    assert {"summer", "mermaid", "compass"} <= set(words)
    assert not {"card", "monkey"} & set(words)
    assert room.guard.is_someone_else(10.1 + lag, 10.9 + lag)
    assert not room.guard.is_someone_else(7, 7.5)


@pytest.mark.parametrize(("lag", "gain"), [(WIRED, 4), (WIRED + 0.005, 1), (0.7, 1)])
def test_a_speaker_that_is_turned_up_or_changed_is_not_taken_for_a_player(line, lag, gain):
    room = learnt_room(line, WIRED)
    room.lag, room.gain = lag, gain
    room.play(line, "speech", 11)
    assert not words_in(room.guarded()[10 * SAMPLE_RATE :])
    assert not any(room.guard.is_someone_else(at, at + 0.3) for at in np.arange(11, 13.5, 0.1))


def test_reveal_sounds_cost_no_words(story):
    room = EchoRoom(4, ROOM, WIRED)
    room.speak(story / 2, 0.3)
    undisturbed = words_in(room.heard)
    for at in (0.2, 0.9, 1.6, 2.3):
        room.play(tones("reveal"), "tones", at)
    assert "mermaid" in undisturbed
    assert words_in(room.guarded()) == undisturbed


@pytest.mark.parametrize("sound", get_args(Sound))
def test_each_sound_is_filtered_out(sound):
    room = EchoRoom(2.5, ROOM, WIRELESS)
    room.play(tones(sound), "tones", 0.2)
    assert decibels(room.guarded()) < decibels(room.heard) - 20


def test_audio_far_from_any_sound_is_untouched(line, story):
    room = EchoRoom(8, ROOM, WIRED)
    room.play(tones("foul"), "tones", 0)
    room.play(line, "speech", 0.5)
    room.speak(story, 4)
    assert np.array_equal(room.guarded()[4 * SAMPLE_RATE :], room.heard[4 * SAMPLE_RATE :])


def heard_with_a_phone(room, at_the_phone):
    feed, arriving = PhoneFeed(), deque(steady_packets(at_the_phone))
    feed.wanted = "Aaron"

    def read():
        while arriving and arriving[0].arrived <= room.now():
            feed.put(arriving.popleft())
        return (frame := room.read()) and replace(frame, captured=room.now())

    guard = WithoutOwnSound(SimpleNamespace(read=read), room.played, room.now)
    return all_of(WithPhone(guard, feed, guard))


@pytest.mark.parametrize("lag", [WIRED, WIRELESS])
def test_neither_line_nor_tone_comes_through_a_phone_beside_the_speaker(line, story, lag):
    room, phone = EchoRoom(9, ROOM, lag), EchoRoom(9, ringing_room(0.4, seed=2), lag, gain=3)
    for each in (room, phone):
        begins = each.play(line, "speech", 0.5) + 1
        each.play(tones("reveal"), "tones", 7)
    room.speak(from_afar(story) / 4, begins)
    phone.speak(story / 2, begins)
    assert "monkey" in words_in(phone.heard)
    heard = heard_with_a_phone(room, phone.heard)
    assert decibels(heard[: round(begins * SAMPLE_RATE)]) < decibels(room.heard) - 25
    assert decibels(heard[7 * SAMPLE_RATE :]) < decibels(phone.heard[7 * SAMPLE_RATE :]) - 25
    assert " ".join(words_in(heard)).startswith("last summer a mermaid borrowed my compass")
