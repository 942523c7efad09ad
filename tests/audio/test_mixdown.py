"""Recordings of several channels, with real speech in them."""

import wave
from pathlib import Path

import numpy as np
import pytest

from voice_referee.api import Referee
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, to_pcm

VOICE = 0.5 * read_audio(Path(__file__).parents[2] / "fixtures" / "audio" / "plain.opus")


def hiss(seed, level=0.002):
    return np.random.default_rng(seed).normal(0, level, len(VOICE)).astype(np.float32)


def recorded(folder, channels):
    with wave.open(str(folder / "take.wav"), "wb") as file:
        file.setparams((len(channels), 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(np.stack(channels, axis=1).ravel()))
    return folder / "take.wav"


@pytest.mark.parametrize(
    "gains",
    [
        (1, -1),
        (-1, 1),
        (1, -0.7),
        (1, 0),
        (0, 1),
        (0, 0, 1, 0, 0, 0),
        (1, -1, 1, -1),
        (1, 1, 0, -1, 0, -1, 0, 0),
    ],
    ids=str,
)
def test_the_voice_keeps_its_level_however_the_channels_are_wired(tmp_path, gains):
    mono = read_audio(recorded(tmp_path, [gain * VOICE + hiss(seed) for seed, gain in enumerate(gains)]))
    assert abs(np.corrcoef(mono, VOICE)[0, 1]) > 0.98
    assert 0.8 < np.std(mono) / np.std(VOICE) < 1.1


def test_a_channel_may_be_inverted_midway_and_arrive_late(tmp_path):
    late = np.roll(VOICE, 2)
    mono = read_audio(recorded(tmp_path, [np.tile(VOICE, 2), np.concatenate([late, -late])]))
    assert all(np.std(half) > 0.8 * np.std(VOICE) for half in np.split(mono, 2))


def test_ordinary_stereo_is_the_mean_and_mono_is_itself(tmp_path):
    for channels in ([VOICE], [VOICE + hiss(0), 0.6 * VOICE + hiss(1)], [hiss(0, 0.1), hiss(1, 0.1)]):
        np.testing.assert_allclose(read_audio(recorded(tmp_path, channels)), np.mean(channels, 0), atol=1e-4)


def test_a_voice_on_one_channel_is_not_dropped_for_louder_noise_on_the_other(tmp_path):
    mono = read_audio(recorded(tmp_path, [VOICE, hiss(0, 2 * np.std(VOICE))]))
    assert mono @ VOICE / (VOICE @ VOICE) == pytest.approx(0.5, abs=0.05)


def test_a_telling_with_an_inverted_channel_is_heard(tmp_path):
    pile = ["anchor", "monkey", "lighthouse", "barrel"]
    assert Referee().judge_recording(recorded(tmp_path, [VOICE, -VOICE]), pile).mistake is None
