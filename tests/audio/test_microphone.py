"""Through sounddevice, PortAudio and a real virtual microphone."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.support.virtual_mic import VirtualMic, running, without_devices

pytestmark = pytest.mark.linux

FIXTURES = Path(__file__).parents[2] / "fixtures" / "audio"
REFEREE = [sys.executable, "-m", "voice_referee"]
TONE = (0.3 * np.sin(2 * np.pi * 1000 * np.arange(16_000) / 16_000)).astype(np.float32)

LISTENER = """
import numpy as np
from voice_referee.audio import microphone

microphone.MUTED_AFTER = 8000
gone, heard_since = False, 0

def on_change(present):
    global gone, heard_since
    print("back" if present else "lost", flush=True)
    gone, heard_since = not present, 0

source = microphone.Microphone(on_change=on_change, on_problem=lambda line: print(line, flush=True))
while True:
    samples = source.read().samples
    if gone and heard_since < 8000 <= (heard_since := heard_since + len(samples)):
        print("the clock goes on", flush=True)
    if len(samples) > 300 and np.std(samples) > 0.15:
        print(round(np.argmax(np.abs(np.fft.rfft(samples, 16_000))), -2), "Hz", flush=True)
        break
"""


def test_judge_gives_the_verdict_on_speech_into_the_microphone():
    command = [*REFEREE, "judge", "--pile", "whale,lantern,pistol,coconut", "--json"]
    with VirtualMic() as mic, running(command, mic.env) as judge:
        assert json.loads(judge.stdout.readline()) == {"event": "listening"}
        mic.speak(FIXTURES / "out-of-order.opus", wait=False)
        *_, verdict = map(json.loads, judge.stdout)
        assert judge.wait() == 0
    assert verdict["mistake"] == {"kind": "out_of_order", "card": "lantern"}
    assert [reveal["card"] for reveal in verdict["reveals"]] == ["whale"]


def test_a_silent_microphone_is_noticed_and_a_lost_one_is_picked_up_again():
    with VirtualMic() as mic, running([sys.executable, "-c", LISTENER], mic.env) as listener:
        assert "pure silence" in listener.stdout.readline()
        mic.unplug()
        assert listener.stdout.readline() == "lost\n"
        assert listener.stdout.readline() == "the clock goes on\n"
        mic.plug_in()
        assert listener.stdout.readline() == "back\n"
        mic.speak(TONE)
        assert listener.stdout.readline() == "1000 Hz\n"
        assert listener.wait() == 0


def test_no_microphone_is_one_clear_line(tmp_path):
    command = [*REFEREE, "judge", "--pile", "rat"]
    judge = subprocess.run(
        command, env=without_devices(tmp_path), capture_output=True, text=True, timeout=120
    )
    assert judge.returncode == 2
    assert judge.stderr.count("\n") == 1
    assert "no microphone found" in judge.stderr
