"""How well the referee thinks it hears a synthetic recording, spoilt in one way at a time."""

from pathlib import Path

import numpy as np
import pytest
from scipy.signal import fftconvolve

from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, silence
from voice_referee.hearing.clarity import GOOD, POOR, ClarityGauge
from voice_referee.hearing.engines import open_engine
from voice_referee.hearing.words import Heard, Word
from voice_referee.session.hearing_trial import LONGEST_SECONDS, HearingTrial

AUDIO = Path(__file__).parents[2] / "fixtures" / "audio"


@pytest.fixture(scope="module")
def engine():
    return open_engine(live=False, careful=False)


@pytest.fixture(scope="module")
def speech():
    samples = read_audio(AUDIO / "plain.opus")[: round(6.6 * SAMPLE_RATE)]
    return samples / samples.std()


def hiss(length):
    return np.random.default_rng(1).standard_normal(length)


def in_a_hall(speech):
    times = np.arange(round(1.5 * SAMPLE_RATE)) / SAMPLE_RATE
    far = fftconvolve(speech, hiss(len(times)) * 10 ** (-2 * times))[: len(speech)]
    return far / far.std()


SPOILT = {
    None: lambda speech: 0.05 * speech,
    "distance": lambda speech: 0.05 * in_a_hall(speech),
    "noise": lambda speech: 0.05 * (speech + 1.4 * hiss(len(speech))),
    "clipping": lambda speech: np.clip(20 * speech, -1, 1),
    "faintness": lambda speech: 0.002 * speech,
}


def last_pass(engine, samples):
    engine.reset()
    engine.hear(samples.astype(np.float32))
    return engine.flush()


def test_a_near_voice_in_a_quiet_room_is_clear(engine, speech):
    heard = last_pass(engine, SPOILT[None](speech))
    assert GOOD < heard.clarity < 1
    assert heard.hindrance is None
    engine.reset()
    assert engine.hear(silence(1)).clarity == 1


@pytest.mark.parametrize(
    ("cause", "at_most"), [("distance", POOR), ("noise", GOOD), ("clipping", GOOD), ("faintness", 1)]
)
def test_the_hindrance_is_found(engine, speech, cause, at_most):
    heard = last_pass(engine, SPOILT[cause](speech))
    assert heard.hindrance == cause
    assert heard.clarity < at_most


def test_the_sound_decides_for_an_engine_that_is_always_sure_and_old_words_are_forgotten(speech):
    gauge, clarities = ClarityGauge(fitted=False), []
    for take, cause in enumerate([*["noise"] * 4, *[None] * 4]):
        words = tuple(Word("word", start, start + 0.3) for start in take * 6.6 + np.arange(20) * 0.3)
        clarities.append(gauge.rate(SPOILT[cause](speech).astype(np.float32), Heard(words)).clarity)
    assert clarities[3] < POOR
    assert clarities[-1] > GOOD


def test_a_trial_without_words_ends_with_advice(engine):
    trial = HearingTrial(engine)
    assert not trial.hear(silence(1))
    assert trial.hear(silence(LONGEST_SECONDS - 1))
    assert (trial.rating, trial.verdict[:17]) == ("poor", "I heard no words.")
