"""Which microphone is heard when, on synthetic speech in a simulated room."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.phone.network import Laptop, packets
from tests.support.phones import all_of, from_afar, from_near, hiss, speech, steady_packets, with_phone
from voice_referee.audio.frames import SAMPLE_RATE, seconds
from voice_referee.audio.phone.feed import Packet, PhoneFeed
from voice_referee.audio.phone.with_phone import WithPhone

STORY = speech("plain")
LAPTOP, PHONE = from_afar(STORY), from_near(STORY)


def part(samples, start, end):
    return samples[round(start * SAMPLE_RATE) : round(end * SAMPLE_RATE)]


def likeness(one, other, start, end):
    return np.corrcoef(part(one, start, end), part(other, start, end))[0, 1]


def test_while_no_phone_is_wanted_the_laptop_is_heard_untouched_and_at_once():
    feed = PhoneFeed()
    frames = list(iter(WithPhone(Laptop(LAPTOP, steady_packets(PHONE), feed, paced=False), feed).read, None))
    assert np.array_equal(np.concatenate([frame.samples for frame in frames]), LAPTOP)
    assert max(seconds(frame.samples) for frame in frames) == 0.02
    assert not any(frame.powers for frame in frames)


@pytest.mark.parametrize("late", [0.05, 0.3])
@pytest.mark.parametrize("gain", [0.1, 2])
def test_the_phone_is_heard_in_step_with_the_laptop_however_late_and_loud(late, gain):
    heard = all_of(with_phone(LAPTOP, steady_packets(PHONE * gain, late)))
    assert likeness(heard, STORY, 6, 9) > 0.97
    assert part(heard, -1, -0.6).std() == pytest.approx(part(LAPTOP, -1, -0.6).std(), rel=0.3)


def test_the_laptop_takes_over_where_the_phone_broke_off_and_the_loss_is_told_once():
    feed, news = PhoneFeed(), []
    feed.on_change = lambda *change: news.append(change)
    heard = all_of(with_phone(LAPTOP, steady_packets(PHONE, 0.2, lambda at: not 6 <= at < 8), feed))
    assert likeness(heard, STORY, 5.5, 6) > 0.97
    assert np.array_equal(part(heard, 6.03, 7.97), part(LAPTOP, 6.03, 7.97))
    assert likeness(heard, STORY, 8.3, 9.3) > 0.97
    assert news == [("Aaron", True), ("Aaron", False), ("Aaron", True)]


@pytest.mark.parametrize("seed", range(6))
def test_jitter_leaves_no_gap_as_long_as_a_syllable(seed):
    source = with_phone(LAPTOP, packets(PHONE, "jitter", np.random.default_rng(seed), lost_at=0))
    steps = [step for frame in iter(source.read, None) for step in frame.powers if 1 < step.end < 12]
    assert "x" * 8 not in "".join("x" if step.phone is None else "." for step in steps)


def test_a_lost_phone_holds_nothing_up():
    source = with_phone(LAPTOP, steady_packets(PHONE, comes=lambda at: at < 3))
    lengths = [seconds(frame.samples) for frame in iter(source.read, None)]
    assert max(lengths) <= 0.55
    assert set(lengths[-200:-1]) == {0.02}


def test_someone_who_is_nearer_the_laptop_is_heard_through_it():
    command = speech("forgotten")
    laptop = np.concatenate([LAPTOP, from_near(command / 3)])
    phone = np.concatenate([PHONE, from_afar(command / 4, seed=3)])
    heard = all_of(with_phone(laptop, steady_packets(phone)))
    assert likeness(heard[len(LAPTOP) :], command, 1.4, 3.5) > 0.9


@pytest.mark.parametrize("loudness", [0, 0.01, 10])
def test_a_phone_that_gives_only_hiss_does_not_deafen_the_referee(loudness):
    phone = (hiss(len(LAPTOP), 5) * loudness).astype(np.float32)
    assert likeness(all_of(with_phone(LAPTOP, steady_packets(phone))), LAPTOP, 3, 9) > 0.9


@settings(max_examples=30, deadline=None, derandomize=True)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([(1, 8_000), (2, 44_100), (3, 48_000)]),
            st.integers(0, 100_000) | st.integers(0, 2**48),
            st.integers(1, 8_000),
            st.floats(0, 0.2),
        ),
        max_size=30,
    )
)
def test_whatever_a_phone_sends_no_time_is_lost_or_gained(sent):
    laptop, arriving, now = LAPTOP[: 3 * SAMPLE_RATE + 7], [], 0.0
    for (stream, rate), first, length, wait in sent:
        arriving.append(Packet(stream, rate, first, PHONE[20_000:][:length], now := now + wait))
    heard = all_of(with_phone(laptop, iter(arriving)))
    assert len(heard) == len(laptop)
    assert np.abs(heard).max() <= 1
