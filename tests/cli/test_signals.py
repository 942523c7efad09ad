"""A closed terminal and SIGTERM are as Ctrl-C."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.terminal import PATIENCE_SECONDS, Terminal
from tests.support.virtual_mic import VirtualMic
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import seconds
from voice_referee.host.game import Game
from voice_referee.host.saving.recorder import recordings_folder
from voice_referee.host.saving.saved_games import find_saved

pytestmark = pytest.mark.linux

STORY = Path(__file__).parents[2] / "fixtures" / "audio" / "plain.opus"
GAME = ("play", "--players", "Aaron,Silke", "--seed", "1", "--mute")
CLEANING_UP = """
import os, signal, sys
from voice_referee.cli import main

def command(words):
    try:
        for name in words:
            os.kill(os.getpid(), signal.Signals[name])
    finally:
        for name in words:
            os.kill(os.getpid(), signal.Signals[name])
        print("cleaned up")
    return 0

main._dispatch = command
sys.exit(main.main())
"""


def told():
    return Game.resume(find_saved().path).passages(lambda events: "")[-1].text


@pytest.mark.parametrize(
    ("prefix", "signals", "status"),
    [("", "SIGHUP SIGTERM", 129), ("", "SIGTERM", 143), ("", "SIGINT", 130), ("nohup", "SIGHUP", 0)],
)
def test_a_second_signal_spares_the_clean_up_and_an_ignored_one_stays_ignored(prefix, signals, status):
    command = [*prefix.split(), sys.executable, "-c", CLEANING_UP, *signals.split()]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (status, "cleaned up\n", "")


def test_sigterm_on_the_full_screen_keeps_the_words_and_restores_the_terminal():
    with Terminal(*GAME, "--typed") as terminal:
        terminal.wait_for("new cards")
        terminal.type("A monkey stole my hat\r")
        terminal.wait_for("stole my hat", without=["> A monkey"])
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 143
        assert terminal.is_clean
        assert b"play --resume" in terminal.output
    assert told() == "A monkey stole my hat"


def test_a_terminal_that_is_gone_before_any_signal_ends_the_game_quietly():
    with Terminal(*GAME, "--typed", "--no-screen") as terminal:
        terminal.type("A monkey stole my hat\n")
        terminal.wait_for("+ monkey")
        terminal.close_window()
        assert terminal.process.wait(PATIENCE_SECONDS) == 129
    assert told() == "A monkey stole my hat"


def test_closing_the_terminal_mid_telling_keeps_its_words_and_audio(tmp_path):
    (tmp_path / "deck.txt").write_text("anchor\nmonkey\nlighthouse\nbarrel\nvolcano\numbrella\n")
    words = (*GAME, "--record", "--deck", tmp_path / "deck.txt")
    with VirtualMic() as mic, Terminal(*words, env=mic.env) as terminal:
        terminal.wait_for("new cards")
        mic.speak(read_audio(STORY), wait=False)
        terminal.wait_for("when a monkey")
        terminal.close_window()
        for _ in range(2):
            terminal.process.send_signal(signal.SIGHUP)
        assert terminal.process.wait(PATIENCE_SECONDS) == 129
    assert "anchor when a monkey" in told()
    assert seconds(read_audio(recordings_folder(find_saved().path) / "001.flac")) > 4
