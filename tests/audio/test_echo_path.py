from pathlib import Path

import numpy as np
import pytest
import soxr

from tests.support.echo_room import convolve, ringing_room
from voice_referee.audio.echo_path import STEP, EchoPath
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, decibels

SPEECH = Path(__file__).parents[2] / "fixtures" / "audio" / "retold-story.opus"


@pytest.mark.parametrize("drift", [0, 50e-6])
def test_the_echo_of_a_distorting_speaker_with_its_own_clock_is_subtracted(drift):
    lag, played = 4000, read_audio(SPEECH)[: 15 * SAMPLE_RATE]
    sound = soxr.resample(np.tanh(3 * played) / 3, SAMPLE_RATE, SAMPLE_RATE * (1 + drift))
    heard = np.pad(convolve(sound, ringing_room(0.3)), (lag, 0))[: len(played)].astype(np.float32)
    padded = np.pad(played, SAMPLE_RATE)
    path = EchoPath(lambda start, end: padded[SAMPLE_RATE + start : SAMPLE_RATE + end], lag, gain=4)
    left = [path.subtracted(step, (at + 1) * STEP) for at, step in enumerate(heard.reshape(-1, STEP))]
    assert decibels(np.concatenate(left[-100:])) < decibels(heard[-100 * STEP :]) - 20
