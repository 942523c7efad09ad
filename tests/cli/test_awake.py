"""Through wakepy and a real session bus, on which the test plays the desktop's screen saver."""

import subprocess
from threading import Event

import pytest

from tests.support.command import COMMAND
from tests.support.virtual_mic import VirtualMic, running
from voice_referee.session import awake

pytestmark = pytest.mark.linux


@pytest.fixture
def next_call(monkeypatch):
    """Waits for the screen saver's next call, answers it, and gives its name."""
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    def answer():
        while (call := bus.receive(timeout=60)).header.message_type != MessageType.method_call:
            pass
        name = call.header.fields[HeaderFields.member]
        bus.send(new_method_return(call, "u", (1,)) if name == "Inhibit" else new_method_return(call))
        return name

    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        try:
            with open_dbus_connection() as bus:
                bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
                yield answer
        finally:
            daemon.kill()


def test_a_game_keeps_the_screen_on_until_it_is_left(next_call):
    command = [*COMMAND, "play", "--players", "Aaron,Silke", "--json", "--mute"]
    with VirtualMic() as microphone, running(command, microphone.env) as game:
        assert next_call() == "Inhibit"
        game.terminate()
        assert next_call() == "UnInhibit"


def test_the_laptop_may_sleep_after_the_winner_and_is_held_again_for_a_rematch(next_call, monkeypatch):
    monkeypatch.setattr(awake, "CHECK_SECONDS", 0.01)
    over = Event()
    with awake.awake_while(lambda: not over.is_set()):
        assert next_call() == "Inhibit"
        over.set()
        assert next_call() == "UnInhibit"
        over.clear()
        assert next_call() == "Inhibit"
    assert next_call() == "UnInhibit"
