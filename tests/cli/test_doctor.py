import sys
from pathlib import Path

import pytest

from tests.support.virtual_mic import VirtualMic, running, without_devices
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE

pytestmark = pytest.mark.linux

DOCTOR = [sys.executable, "-m", "voice_referee", "doctor"]
STORY = Path(__file__).parents[2] / "fixtures" / "audio" / "plain.opus"


def test_all_is_well_for_someone_who_says_the_line():
    with VirtualMic() as mic, running(DOCTOR, mic.env) as doctor:
        report = ""
        for line in doctor.stdout:
            report += line
            if "Now say" in line:
                mic.speak(read_audio(STORY)[3 * SAMPLE_RATE : round(6.6 * SAMPLE_RATE)], wait=False)
        assert doctor.wait() == 0, report
    assert "microphone: default" in report
    assert "monkey jumped aboard" in report.split("Hearing")[1]
    assert "ok   Clarity     good: I hear you well." in report
    assert report.endswith("All is well.\n")


def test_each_failure_has_its_fix_and_the_rest_is_still_tried(tmp_path):
    with running([*DOCTOR, "--engine", "vosk", "--model", "nowhere"], without_devices(tmp_path)) as doctor:
        findings = {line.split()[1]: line for line in doctor.stdout if line.startswith(("ok", "FIX"))}
        assert doctor.wait() == 1
    assert [name for name, line in findings.items() if line.startswith("FIX")] == [
        "Speaker",
        "Recogniser",
        "Microphone",
    ]
    assert "plug one in" in findings["Microphone"]
    assert findings["Voice"].startswith("ok")
    assert findings["Matching"].startswith("ok")
