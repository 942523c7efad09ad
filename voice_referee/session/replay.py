"""Runs a host on a recording or on typed lines: one thread, and the audio's own clock."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from voice_referee.audio.frames import seconds
from voice_referee.audio.source import Source
from voice_referee.hearing.listening import listen
from voice_referee.host.host import Host
from voice_referee.host.saving.backlog import RETRY_SECONDS


def replay(host: Host, source: Source) -> None:
    """Returns once there is a winner or the audio has ended."""
    assert host.engine
    try:
        host.settle()
        passes = listen(source, host.engine, lambda frame: host.tick(seconds(frame.samples)))
        while not host.over and (heard := next(passes, None)):
            host.hear(heard)
            host.settle()
        if not host.over:
            host.end_input()
            host.settle()
    finally:
        host.close()


def replay_lines(host: Host, lines: Iterable[str]) -> None:
    """Returns once there is a winner or the lines have ended."""
    try:
        host.settle()
        unread = iter(lines)
        with _retrying_saves(host):
            while not host.over and (line := next(unread, None)) is not None:
                host.type(line)
                host.settle()
        if not host.over:
            host.end_input()
            host.settle()
    finally:
        host.close()


@contextmanager
def _retrying_saves(host: Host) -> Iterator[None]:
    """The game's clock stands while a line is awaited, but the disk may have room again meanwhile."""
    done = Event()

    def retry() -> None:
        with suppress(OSError):  # If the news cannot be printed, the next line finds that out too.
            while not done.wait(RETRY_SECONDS):
                host.retry_saving()

    Thread(target=retry, name="saving", daemon=True).start()
    try:
        yield
    finally:
        done.set()
