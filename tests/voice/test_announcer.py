"""In child processes, on a real virtual speaker or with no device at all."""

import json
import signal
import sys
import time
from contextlib import closing

import numpy as np
import psutil
import pytest

from tests.support.listener import words_in
from tests.support.virtual_mic import VirtualMic, running, without_devices
from voice_referee.audio.files import read_audio, write_audio
from voice_referee.audio.frames import SAMPLE_RATE, decibels
from voice_referee.voice.lines import Lines, sentences
from voice_referee.voice.renderer import system_voice

pytestmark = pytest.mark.linux

SET_UP = """
import json, sys, threading, time
import numpy as np
from voice_referee.audio.files import Recording, write_audio
from voice_referee.audio.microphone import Microphone
from voice_referee.host.outputs import Say
from voice_referee.voice.announcer import Announcer
from voice_referee.voice.lines import Lines

def tell(*news):
    print(json.dumps(news), flush=True)

class Host:
    started = threading.Event()
    def subscribe(self, callback): self.publish = callback
    def voice_started(self, text): tell("started", text); self.started.set()
    def voice_stopped(self): tell("stopped")

def announcer(**options):
    voice = Announcer(on_problem=lambda line: tell("problem", line), **options)
    voice.follow(host)
    return voice

def read_all(source, until=lambda: False):
    parts = []
    while not until() and (frame := source.read()) is not None:
        parts.append(frame.samples)
    return np.concatenate(parts)

host = Host()
SLEEPER = "import time, voice_referee.voice.synthesis as s; s.serve(lambda *_: time.sleep(600))"
HANGS = [sys.executable, "-c", SLEEPER]
"""


def program(body, *arguments):
    return [sys.executable, "-c", SET_UP + body, *map(str, arguments)]


def news_of(command, env):
    with running(command, env) as child:
        news = [json.loads(line) for line in child.stdout]
        assert child.wait() == 0
    return news


def energy(samples):
    return float(np.square(samples).sum())


def test_an_announcement_is_real_whole_audio():
    text = "The captain wins the game. Thank you for playing."
    body = "with announcer() as voice: host.publish(Say(text=sys.argv[1])); voice.wait()"
    with VirtualMic() as mic, mic.tap_speaker() as tap:
        assert news_of(program(body, text), mic.env) == [["started", text], ["stopped"]]
    with closing(Lines(system_voice())) as lines:
        rendered = sum(energy(lines.spoken(sentence)) for sentence in sentences(text))
    assert energy(tap.samples) == pytest.approx(rendered, rel=0.03)
    assert {"captain", "game", "playing"} <= set(words_in(tap.samples))


def test_an_interruption_drops_what_is_out_of_date():
    body = """
with announcer() as voice:
    host.publish(Say(text="On and on " * 200))
    host.publish(Say(text="Never said."))
    host.started.wait()
    host.publish(Say(text="Only a subtitle.", aloud=False, sound="reveal"))
    host.publish(Say(text="Undone.", interrupts=True))
    voice.wait()
"""
    with VirtualMic() as mic, mic.tap_speaker() as tap:
        news = news_of(program(body), mic.env)
    assert news[1:] == [["stopped"], ["started", "Undone."], ["stopped"]]
    assert 0.2 < np.sum(np.abs(tap.samples) > 0.01) / SAMPLE_RATE < 20  # The long line takes two minutes.


def test_giving_way_keeps_the_lines_that_are_needed():
    body = """
with announcer() as voice:
    for text in "On and on " * 200, "A 3.", "Never said.":
        host.publish(Say(text=text))
    host.started.wait()
    voice.hush(lambda text: "3" in text)
    voice.wait()
"""
    with VirtualMic() as mic:
        assert news_of(program(body), mic.env)[1:] == [["stopped"], ["started", "A 3."], ["stopped"]]


def test_the_referee_does_not_hear_itself_but_hears_who_speaks_next(tmp_path, story):
    body = """
with announcer() as voice, Microphone() as microphone:
    host.publish(Say(text="The card was the parrot.", sound="foul"))
    source, end = voice.guard(microphone), threading.Event()
    threading.Thread(target=lambda: (voice.wait(), time.sleep(4), end.set())).start()
    write_audio(sys.argv[1], read_all(source, end.is_set))
"""
    path = tmp_path / "heard.wav"
    with VirtualMic(hears_speaker=True) as mic, running(program(body, path), mic.env) as referee:
        assert [json.loads(referee.stdout.readline())[0] for _ in range(2)] == ["started", "stopped"]
        mic.speak(story)
        assert referee.wait() == 0
    words = words_in(read_audio(path))
    assert words[:2] == ["last", "summer"]
    assert "parrot" not in words


def test_without_a_speaker_it_says_so_once_and_a_recording_still_plays(tmp_path, story):
    body = """
with announcer() as voice:
    host.publish(Say(text="One.", sound="win"))
    host.publish(Say(text="All on the screen.", brief=""))
    host.publish(Say(text="Two, and more on the screen.", brief="Two."))
    tell("read", len(read_all(voice.aloud(Recording(sys.argv[1])))))
"""
    write_audio(tmp_path / "story.wav", story[:8000])
    problem, *news = news_of(program(body, tmp_path / "story.wav"), without_devices(tmp_path))
    assert "no speaker found" in problem[1]
    assert news == [["started", "One."], ["stopped"], ["started", "Two."], ["stopped"], ["read", 8000]]


def test_a_recording_is_played_whole_while_it_is_read(tmp_path, story):
    body = "with announcer() as voice: read_all(voice.aloud(Recording(sys.argv[1]))); time.sleep(0.3)"
    write_audio(tmp_path / "story.wav", story[:24_000])
    with VirtualMic() as mic, mic.tap_speaker() as tap:
        assert news_of(program(body, tmp_path / "story.wav"), mic.env) == []
    assert energy(tap.samples) == pytest.approx(energy(story[:24_000]), rel=0.05)


def test_a_speaker_that_goes_away_is_reported_once():
    body = """
with announcer() as voice:
    host.publish(Say(text="On and on " * 200))
    host.publish(Say(text="Next."))
    voice.wait()
"""
    with VirtualMic() as mic, running(program(body), mic.env) as referee:
        referee.stdout.readline()
        with mic.tap_speaker() as tap:
            while referee.poll() is None and not (tap.blocks and decibels(tap.samples) > -60):
                time.sleep(0.05)
        mic.unplug()
        assert [json.loads(line)[0] for line in referee.stdout] == [
            "problem",
            "stopped",
            "started",
            "stopped",
        ]


def test_a_hung_voice_is_reported_once_and_the_lines_go_by(tmp_path, own_cache):
    body = """
with announcer(lines=Lines(HANGS, patience=0.3)) as voice:
    for text in "One.", "Two.", "Three.":
        host.publish(Say(text=text))
    voice.wait()
"""
    problem, *news = news_of(program(body), without_devices(tmp_path))
    assert "the voice failed (it does not answer)" in problem[1]
    assert [kind for kind, *_ in news] == ["started", "stopped"] * 3


@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_no_child_outlives_the_referee(tmp_path, own_cache, ending):
    body = "with announcer(lines=Lines(HANGS, patience=600)) as voice: voice.say('Hello.'); voice.wait()"
    with running(program(body), without_devices(tmp_path)) as referee:
        while not (children := psutil.Process(referee.pid).children()) or children[0].num_threads() < 2:
            time.sleep(0.05)
        referee.send_signal(getattr(signal, ending))
        referee.wait()
    deadline = time.monotonic() + 60
    while is_alive(children[0]) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not is_alive(children[0])


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
