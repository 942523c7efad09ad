"""A simulated table: the referee's loudspeaker and a storyteller, heard by one microphone."""

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Frame, seconds, silence
from voice_referee.audio.own_sound import WithoutOwnSound
from voice_referee.audio.speaker import Clip


def ringing_room(ring_seconds=0.5, seed=0):
    """An impulse response with as much energy in its ringing as in the direct sound."""
    times = np.arange(round(ring_seconds * SAMPLE_RATE)) / SAMPLE_RATE
    response = np.random.default_rng(seed).normal(size=len(times)) * 10 ** (-3 * times / ring_seconds)
    response /= np.linalg.norm(response)
    response[0] = 1
    return response / np.sqrt(2)


def convolve(samples, response):
    size = len(samples) + len(response)
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)


class EchoRoom:
    """`lag` is the true delay from playing a sample to reading it, which the guard is not told.

    A `drive` of 3 is a small speaker that distorts badly.
    """

    def __init__(self, duration, response, lag, gain=1.0, stride=0.03, drive=0.01):
        self.heard = np.random.default_rng(1).normal(0, 0.0005, len(silence(duration))).astype(np.float32)
        self.lag, self.gain = lag, gain
        self._response, self._drive = response, drive
        self._stride = round(stride * SAMPLE_RATE)
        self._clips = []
        self._position = 0

    def play(self, samples, kind, at):
        """Returns when the microphone hears it end."""
        self._clips.append(Clip(samples, kind, at, round(at * SAMPLE_RATE)))
        distorted = np.tanh(self._drive * samples) / self._drive
        self.speak(convolve(distorted, self._response) * self.gain, at + self.lag)
        return at + self.lag + seconds(samples)

    def speak(self, samples, at):
        stretch = self.heard[round(at * SAMPLE_RATE) :][: len(samples)]
        stretch += samples[: len(stretch)]

    def guarded(self):
        self._position = 0
        self.guard = guard = WithoutOwnSound(self, self.played, self.now)
        parts = []
        while (frame := guard.read()) is not None:
            parts.append(frame.samples)
        return np.concatenate(parts)

    def read(self):
        samples = self.heard[self._position : self._position + self._stride]
        self._position += len(samples)
        return Frame(samples) if len(samples) else None

    def now(self):
        return self._position / SAMPLE_RATE

    def played(self):
        return [clip for clip in self._clips if clip.began <= self.now()]
