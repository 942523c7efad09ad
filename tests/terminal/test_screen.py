"""The full screen on a real pseudo-terminal of 80 by 24."""

import psutil
import pytest

from tests.support.terminal import Terminal
from tests.support.virtual_mic import without_devices
from voice_referee.host.game import Game
from voice_referee.host.saving.saved_games import find_saved

pytestmark = pytest.mark.linux

CTRL_C = "\x03"
SET_UP = ("--typed", "--seed", "1", "--first", "Aaron")


def test_fabula_rasa_by_keyboard(tmp_path):
    players = ("--players", "Aaron,[red]Silke,Bo,Cy,Dora")
    with Terminal("play", *players, *SET_UP, "--target", "2", env=without_devices(tmp_path)) as terminal:
        assert "monkey   volcano   iceberg" in terminal.wait_for("new cards, in any order")
        terminal.type("A monkey on a volcano saw an iceberg, a parrot, a crab and a pearl.\r...\r")
        screen = terminal.wait_for("5 to tell", without=("monkey", "iceberg", "parrot", "crab", "pearl"))
        assert "▸ [red]Silke" in screen
        assert "Dora" in screen

        terminal.type("\tg")
        terminal.wait_for("Hourglass")
        terminal.type("\tf")
        terminal.wait_for("2 Out of order")
        terminal.type("2")
        assert "volcano, monkey" in terminal.wait_for("out of order. ")

        terminal.type("Cheers, folks! You won't believe it: on an iceberg a parrot gave a crab a pearl.\r")
        terminal.wait_for("★ Bo")
        children = psutil.Process(terminal.process.pid).children(recursive=True)
        terminal.type(CTRL_C)
        assert terminal.wait_for_exit() == 0
        assert terminal.is_clean
        assert b"Score: Bo 2" in terminal.output
        assert children, "the voice has a process of its own"
        assert not [child for child in psutil.wait_procs(children, 10)[1] if child.status() != "zombie"]


def test_a_name_with_a_joined_emoji_can_be_typed():
    name = "Mo \U0001f469\u200d\U0001f680 \U0001fae9"
    with Terminal("play", "--players", "Aaron,Silke", "--mute", *SET_UP) as terminal:
        terminal.wait_for("new cards")
        terminal.type(f"\t+{name}\r")
        assert "Welcome, Mo \U0001f469\U0001f680" in terminal.wait_for("Welcome, Mo")
        assert Game.resume(find_saved().path).state.players[-1] == name


def test_a_hand_of_tale_weavers_shows_only_while_its_player_has_the_laptop():
    with Terminal("play", "tale-weavers", "--players", "Aaron,Silke,Bo", "--mute", *SET_UP) as terminal:
        terminal.wait_for("Character")
        terminal.type("\tk11")
        terminal.wait_for("open the story")
        terminal.type("\td")
        terminal.wait_for("choosing")
        terminal.type("\tl1")
        hand = terminal.wait_for("Your plot cards").partition("Your plot cards")[2].splitlines()[1:6]
        plots = [line.strip("│ ")[3:] for line in hand]
        terminal.type("c2")
        screen = terminal.wait_for("face down")
        assert all(len(plot) > 10 and plot not in screen for plot in plots)
        terminal.type(CTRL_C)
        assert terminal.wait_for_exit() == 130
        assert terminal.is_clean
        assert b"play --resume" in terminal.output


def test_a_round_of_polterfass_with_secret_orders():
    with Terminal("play", "polterfass", "--players", "Aaron,Silke,Bo", "--mute", *SET_UP) as terminal:
        terminal.wait_for("Notepad")
        terminal.type("\tr")
        for guest, order in (("Silke", 1), ("Bo", 12)):
            terminal.wait_for("laptop")
            terminal.type("\tl\r")
            terminal.wait_for(f"FOR {guest.upper()}'S EYES ONLY")
            terminal.type(f"o{order}\r")
            terminal.wait_for("▒▒▒")
        assert "12" not in terminal.wait_for("close the tap")
        terminal.press_until("\tc", "which do you destroy")
        terminal.type("\td2\r3\r")
        assert "(12) -12" in terminal.wait_for("(1) +12")


def test_the_demo_shows_with_no_audio_device_and_stops_on_ctrl_c(tmp_path):
    with Terminal("demo", "--terminal", env=without_devices(tmp_path)) as terminal:
        assert "compass" in terminal.wait_for("1 told")
        terminal.type(CTRL_C)
        assert terminal.wait_for_exit() == 130
        assert terminal.is_clean
        assert b"Traceback" not in terminal.output
