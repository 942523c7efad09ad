"""A story as the laptop and a phone hear it, and the two put together."""

from pathlib import Path

import numpy as np

from benchmarks.phone.network import Laptop
from tests.support.echo_room import convolve, ringing_room
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, power
from voice_referee.audio.phone.feed import Packet, PhoneFeed
from voice_referee.audio.phone.with_phone import WithPhone

AUDIO = Path(__file__).parents[2] / "fixtures" / "audio"
PACKET = SAMPLE_RATE // 25


def speech(name, before=1.0, after=2.0):
    samples = read_audio(AUDIO / f"{name}.opus")
    return np.pad(
        samples * 0.1 / power(samples) ** 0.5, (round(before * SAMPLE_RATE), round(after * SAMPLE_RATE))
    )


def hiss(length, seed):
    return np.random.default_rng(seed).normal(0, 0.002, length)


def from_afar(samples, seed=0):
    far = convolve(samples, ringing_room(0.3, seed))[: len(samples)] / 4
    return (far + hiss(len(samples), seed)).astype(np.float32)


def from_near(samples):
    return (samples + hiss(len(samples), 99)).astype(np.float32)


def steady_packets(samples, late=0.05, comes=lambda second: True):
    for first in range(0, len(samples) - PACKET + 1, PACKET):
        if comes(first / SAMPLE_RATE):
            part = samples[first : first + PACKET]
            yield Packet("phone", SAMPLE_RATE, first, part, (first + PACKET) / SAMPLE_RATE + late)


def with_phone(laptop, packets, feed=None):
    feed = feed or PhoneFeed()
    feed.wanted = "Aaron"
    return WithPhone(Laptop(laptop, packets, feed, paced=False), feed)


def all_of(source):
    return np.concatenate([frame.samples for frame in iter(source.read, None)])
