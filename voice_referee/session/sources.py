"""The live sources that a session can be given. Each is opened only once the models are ready."""

import sys
from collections.abc import Callable

from voice_referee.audio.choice import DeviceChoice
from voice_referee.audio.microphone import Microphone
from voice_referee.audio.pipe import Pipe
from voice_referee.audio.source import Source

OnChange = Callable[[bool], None]
"""Told whether the source is there, when it is lost and when it is back."""
OnProblem = Callable[[str], None]
OpenSource = Callable[[DeviceChoice, OnChange, OnProblem], Source]


def microphone(choice: DeviceChoice, on_change: OnChange, on_problem: OnProblem) -> Microphone:
    return Microphone(choice, on_change=on_change, on_problem=on_problem)


def standard_input(*_: object) -> Pipe:
    return Pipe(sys.stdin.buffer)
