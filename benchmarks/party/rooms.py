"""Where the players sit: at a live referee's virtual microphone, or before one that is being replayed."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any, Protocol

import numpy as np
import psutil

from benchmarks.running import megabytes_while_running
from tests.support.virtual_mic import Tap, VirtualMic
from voice_referee.audio.frames import SAMPLE_RATE, Samples, seconds, silence
from voice_referee.hearing.engines import open_engine
from voice_referee.host.game import Game
from voice_referee.host.host import Host
from voice_referee.host.registry import options_for
from voice_referee.judging.scoring.matcher import Matcher

Event = dict[str, Any]
READ = SAMPLE_RATE // 10
QUIET_LEVEL = 0.01
QUIET_BLOCKS = 90
"""Hundredths of a second without a sound after which the players take the referee to have finished."""
LINE_FOLLOWS_WITHIN = 0.5
"""Seconds after the event that it announces."""
LINE_STARTS_WITHIN = 1.5
STUCK_AFTER = 120
"""Seconds without any event."""


class Room(Protocol):
    events: list[Event]

    def play(self, samples: Samples) -> None:
        """A player speaks, once the referee has finished."""

    def wait(self, length: float) -> None: ...


class LiveRoom:
    def __init__(self, referee: psutil.Popen, mic: VirtualMic, tap: Tap) -> None:
        self.events: list[Event] = []
        self._referee, self._mic, self._tap = referee, mic, tap
        self._last_line = 0.0
        self._deadline = time.monotonic() + STUCK_AFTER
        Thread(target=self._read, daemon=True).start()
        self.megabytes: list[float] = []
        Thread(target=self.megabytes.extend, args=[megabytes_while_running(referee)], daemon=True).start()

    def play(self, samples: Samples) -> None:
        self.wait(LINE_FOLLOWS_WITHIN)
        while time.monotonic() < self._last_line + LINE_STARTS_WITHIN or self.is_loud():
            self.wait(0.1)
        self._mic.speak(samples)

    def wait(self, length: float) -> None:
        if time.monotonic() > self._deadline:
            raise RuntimeError(f"the game is stuck after {self.events[-1:]}")
        if self._referee.poll():
            raise RuntimeError(f"the referee ended with status {self._referee.returncode}")
        time.sleep(length)

    def is_loud(self) -> bool:
        return any(np.abs(block).max() > QUIET_LEVEL for _, block in self._tap.blocks[-QUIET_BLOCKS:])

    def _read(self) -> None:
        for line in self._referee.stdout:
            event = json.loads(line)
            self._deadline = time.monotonic() + STUCK_AFTER
            if event["event"] == "say" and event["text"] and event["aloud"]:
                self._last_line = time.monotonic()
            self.events.append(event)


@contextmanager
def live_room(options: dict[str, Any]) -> Iterator[LiveRoom]:
    """`voice-referee play --json` on a microphone that also hears the referee's own speaker."""
    command = [sys.executable, "-m", "voice_referee", "play", "--json", *_flags(options)]
    with (
        VirtualMic(hears_speaker=True) as mic,
        mic.tap_speaker() as tap,
        tempfile.TemporaryDirectory() as data,
    ):
        env = mic.env | {"VOICE_REFEREE_DATA": data}
        with psutil.Popen(
            command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
        ) as referee:
            try:
                room = LiveRoom(referee, mic, tap)
                while not any(event["event"] == "listening" for event in room.events):
                    room.wait(0.1)
                yield room
            finally:
                referee.terminate()


class RecordingRoom:
    """Keeps what the players say. As in any replay, time stands still while the referee speaks."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.host, self.events = replay_host(options)
        self.track: list[Samples] = []
        self.lines: list[tuple[int, int]] = []
        """The samples at which each line starts and ends."""
        self.host.settle()

    def play(self, samples: Samples) -> None:
        start = READ * len(self.track)
        self.lines.append((start, start + len(samples)))
        self._hear(samples)

    def wait(self, length: float) -> None:
        self._hear(silence(length))

    def _hear(self, samples: Samples) -> None:
        for start in range(0, len(samples), READ):
            stretch = samples[start : start + READ]
            self.track.append(stretch := np.pad(stretch, (0, READ - len(stretch))))
            self.host.tick(seconds(stretch))
            self.host.hear(self.host.engine.hear(stretch))
            self.host.settle()


def replay_host(options: dict[str, Any]) -> tuple[Host, list[Event]]:
    """A host for a recording, and the list that its events go to."""
    game = Game.new(options_for("fabula-rasa", **options), save=False)
    host, events = Host(game, Matcher(game.deck), open_engine(live=False)), []
    host.subscribe(lambda event: events.append(event.model_dump(mode="json")))
    return host, events


def _flags(options: dict[str, Any]) -> Iterator[str]:
    for name, value in options.items():
        yield f"--{name.replace('_', '-')}"
        if value is not True:
            yield ",".join(value) if isinstance(value, tuple) else str(value)
