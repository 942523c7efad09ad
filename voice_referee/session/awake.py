"""Keeping the laptop and its screen awake. Players who only talk look like no user at all to the system."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

CHECK_SECONDS = 1.0


@contextmanager
def awake_while(needed: Callable[[], bool]) -> Iterator[None]:
    """In a thread, because asking the desktop can take seconds. Where none answers, nothing happens."""
    ended = Event()

    def hold() -> None:
        from wakepy import keep

        while not ended.is_set():
            if needed():
                # Letting go fails if the desktop has gone, as at a logout.
                with suppress(RuntimeError), keep.presenting(on_fail="pass"):
                    while not ended.wait(CHECK_SECONDS) and needed():
                        pass
            ended.wait(CHECK_SECONDS)

    # No daemon: on Windows, wakepy's own thread would hold up the exit until it is released.
    Thread(target=hold, name="awake").start()
    try:
        yield
    finally:
        ended.set()
