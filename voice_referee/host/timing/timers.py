"""The timers that a script declares, run on a clock that is handed in."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from voice_referee.host.outputs import Countdown
from voice_referee.host.script import Timer

ROUNDING = 1e-6
PATIENCE = 60.0
"""Seconds in all that a patient timer waits for dialogs. One may have been left open and forgotten."""


@dataclass
class _Sand:
    timer: Timer
    left: float
    """Below zero, how long ago it ran out."""
    fired: bool = False
    patience: float = PATIENCE


class Timers:
    def __init__(self) -> None:
        self._sand: dict[Hashable, _Sand] = {}
        self._dialog_open = False

    def keep(self, timers: Iterable[Timer], *, dialog_open: bool = False) -> None:
        """Start those that are new and forget those that are gone."""
        self._dialog_open = dialog_open
        known, self._sand = self._sand, {}
        for timer in timers:
            sand = known.get(timer.key) or _Sand(timer, timer.seconds)
            sand.timer = timer
            self._sand[timer.key] = sand

    def run(self, seconds: float) -> None:
        for sand in self._running():
            waited = min(seconds, self._waits(sand))
            sand.patience -= waited
            sand.left -= seconds - waited

    def break_silence(self, ago: float = 0.0) -> None:
        for sand in self._sand.values():
            if sand.timer.quiet:
                sand.left = sand.timer.seconds - ago
                sand.fired &= not sand.timer.repeats

    def restart(self, key: Hashable) -> None:
        if sand := self._sand.get(key):
            sand.left = sand.timer.seconds

    def take_due(self, lag: float = 0.0, *, talking: bool = False) -> Timer | None:
        """A timer that ran out before what hearing has reached, which is `lag` behind the clock."""
        for sand in sorted(self._running(), key=self._due_in):
            if self._due_in(sand) + lag + (sand.timer.grace if talking else 0.0) <= ROUNDING:
                sand.fired = True
                return sand.timer
        return None

    def until_next(self, *, brief: bool = False) -> float | None:
        """Seconds until a timer runs out; with `brief`, one of those that only wait for a word."""
        waits = [self._due_in(sand) for sand in self._running() if sand.timer.grace or not brief]
        return max(0.0, min(waits)) if waits else None

    def countdown(self, viewer: str | None, *, standing: bool) -> Countdown | None:
        for sand in self._sand.values():
            is_theirs = viewer is None or sand.timer.seats is None or viewer in sand.timer.seats
            if is_theirs and sand.timer.label and not sand.fired:
                running = not (standing or sand.timer.held)
                left = round(max(0.0, sand.left), 2)
                return Countdown(
                    label=sand.timer.label, seconds=sand.timer.seconds, left=left, running=running
                )
        return None

    def _waits(self, sand: _Sand) -> float:
        return sand.patience if self._dialog_open and sand.timer.patient else 0.0

    def _due_in(self, sand: _Sand) -> float:
        return sand.left + self._waits(sand)

    def _running(self) -> list[_Sand]:
        return [sand for sand in self._sand.values() if not (sand.fired or sand.timer.held)]
