import sys
from types import SimpleNamespace

import numpy as np
import pytest

from voice_referee.audio import devices, levels
from voice_referee.audio.devices import Device
from voice_referee.errors import RefereeError

NAMES = ["Built-in Microphone", "Yeti Stereo Microphone", "USB Audio", "USB Audio 2"]


@pytest.fixture
def _four_microphones(monkeypatch):
    found = [Device(index, name, 48_000, index == 1) for index, name in enumerate(NAMES)]
    monkeypatch.setattr(devices, "listed", lambda kind: found)


@pytest.mark.usefixtures("_four_microphones")
@pytest.mark.parametrize(("part", "index"), [(None, 1), (" BUILT ", 0), ("usb audio", 2), ("audio 2", 3)])
def test_a_microphone_is_picked_by_a_part_of_its_name(part, index):
    assert devices.find("microphone", part).index == index


@pytest.mark.usefixtures("_four_microphones")
@pytest.mark.parametrize(
    ("part", "cause"), [("phone", "more than one microphone"), ("webcam", "no microphone")]
)
def test_an_unclear_name_is_answered_with_the_choices(part, cause):
    with pytest.raises(RefereeError, match=f"{cause}.*Yeti"):
        devices.find("microphone", part)


YETI = "Microphone (Yeti Stereo Microphone)"


@pytest.fixture
def windows(monkeypatch):
    """The list as PortAudio gives it there: MME first, with names cut, then another interface."""
    names = [(0, YETI[:31]), (0, "USB Audio"), (0, "USB Audio"), (1, YETI), (1, "USB Audio")]
    found = [
        {
            "index": index,
            "hostapi": api,
            "name": name,
            "max_input_channels": 1,
            "default_samplerate": 44_100.0,
        }
        for index, (api, name) in enumerate(names)
    ]

    def denied(**_):
        raise real.PortAudioError(
            "Error opening InputStream: Unanticipated host error", -9999, (0, 1, "Undefined")
        )

    real = devices.portaudio()
    listing = {"query_devices": lambda: found, "default": SimpleNamespace(device={"input": 1})}
    library = SimpleNamespace(
        _initialized=1, PortAudioError=real.PortAudioError, InputStream=denied, **listing
    )
    monkeypatch.setattr(devices, "portaudio", lambda: library)


@pytest.mark.usefixtures("windows")
def test_each_device_is_listed_once_under_a_whole_name_of_its_own():
    names = [device.name for device in devices.listed("microphone")]
    assert names == [YETI, "USB Audio", "USB Audio #2"]
    assert [devices.find("microphone", name).index for name in names] == [0, 1, 2]


@pytest.mark.usefixtures("windows")
def test_a_microphone_that_windows_denies_points_to_the_privacy_settings():
    with pytest.raises(RefereeError, match="privacy settings"):
        devices.running_stream("microphone", None, print, block_seconds=0.02, buffer_seconds=0.1).__enter__()


def test_a_missing_portaudio_comes_with_its_fix(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    with pytest.raises(RefereeError, match="apt install libportaudio2"):
        devices.listed("microphone")


@pytest.mark.parametrize(
    ("room", "voice", "advice"),
    [(0.002, 0.05, None), (0.0001, 0.001, "faint"), (0.03, 0.05, "barely"), (0.002, 0.8, "distorted")],
)
def test_levels_lead_to_advice(room, voice, advice):
    noise = np.random.default_rng(0).normal(size=32_000).astype(np.float32)
    speech = np.concatenate([noise * room, noise * voice, noise * room, noise * room]).clip(-1, 1)
    problem = levels.measure(noise * room, speech).problem
    assert advice in problem if advice else problem is None
