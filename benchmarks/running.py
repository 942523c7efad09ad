"""A running `voice-referee judge`, watched from outside: its events' arrival, its memory and its CPU time."""

import json
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Thread

import psutil

from benchmarks.batch import judge_command
from benchmarks.cases import Case
from benchmarks.measures import Event
from voice_referee.audio.frames import SAMPLE_RATE, Samples, to_pcm

CHUNK = SAMPLE_RATE // 50
MEMORY_EVERY_SECONDS = 0.5


def family_of(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def megabytes_while_running(process: psutil.Popen) -> Iterator[float]:
    """Resident memory with child processes, twice a second."""
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            yield sum(each.memory_info().rss for each in family_of(process)) / 1e6
        time.sleep(MEMORY_EVERY_SECONDS)


class RunningJudge:
    def __init__(self, case: Case, source: str, options: Sequence[str]) -> None:
        """Returns once the judge is listening."""
        cards = ["--pile", ",".join(case["pile"])]
        if case["removed"]:
            cards += ["--removed", ",".join(case["removed"])]
        began = time.perf_counter()
        self._process = psutil.Popen(
            [*judge_command(case, options), "--json", *cards, source],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        if not self._process.stdout.readline():
            raise SystemExit(f"judge ended with status {self._process.wait()} before it listened")
        self._audio_began = time.perf_counter()
        self.seconds_to_listen = self._audio_began - began
        self.events: list[Event] = []
        """Each has `arrived`: seconds since the piped audio began."""
        self.megabytes: list[float] = []
        self._watchers = [Thread(target=self._read_events), Thread(target=self._watch_memory)]
        for watcher in self._watchers:
            watcher.start()

    @property
    def has_ruled(self) -> bool:
        return any(event["event"] == "verdict" for event in self.events)

    def pipe(self, samples: Samples) -> None:
        """Sends each chunk when a microphone would have it whole, until the verdict."""
        self._audio_began = time.perf_counter()
        with suppress(OSError):  # The judge leaves at its verdict.
            for start in range(0, len(samples), CHUNK):
                if self.has_ruled:
                    return
                due = self._audio_began + (start + CHUNK) / SAMPLE_RATE
                time.sleep(max(0.0, due - time.perf_counter()))
                self._process.stdin.write(to_pcm(samples[start : start + CHUNK]))
                self._process.stdin.flush()

    def verdict(self) -> Event:
        """Ends the input and waits for the judge."""
        self._end_input()
        self._join()
        if not self.has_ruled:
            raise SystemExit(f"judge ended with status {self._process.wait()} and no verdict")
        return next(event for event in self.events if event["event"] == "verdict")

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:4]) for process in family_of(self._process))

    def stop(self) -> None:
        self._end_input()
        with suppress(psutil.NoSuchProcess):
            self._process.kill()
        self._join()
        self._process.stdout.close()

    def _end_input(self) -> None:
        with suppress(OSError):
            self._process.stdin.close()

    def _join(self) -> None:
        for watcher in self._watchers:
            watcher.join()

    def _read_events(self) -> None:
        for line in self._process.stdout:
            self.events.append(json.loads(line) | {"arrived": time.perf_counter() - self._audio_began})

    def _watch_memory(self) -> None:
        self.megabytes += megabytes_while_running(self._process)


@contextmanager
def running_judge(case: Case, source: str, options: Sequence[str]) -> Iterator[RunningJudge]:
    judge = RunningJudge(case, source, options)
    try:
        yield judge
    finally:
        judge.stop()
