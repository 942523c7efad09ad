"""Makes a closed terminal and a request to end the same as Ctrl-C: a KeyboardInterrupt in the main thread."""

import os
import signal
import sys
import time
from contextlib import ExitStack
from threading import Event
from types import TracebackType

if sys.platform == "win32":
    HANG_UP = signal.SIGBREAK
else:
    HANG_UP = signal.SIGHUP

SIGNALLED = 128
"""Shells add a signal's number to this for the exit status."""
CLEAN_UP_SECONDS = 5.0
"""For so long further signals are ignored. A closed terminal sends two, and so does an impatient player."""
OUTPUTS = (1, 2)
CTRL_CLOSE_EVENT = 2


class Interruption:
    def __init__(self) -> None:
        self.status = SIGNALLED + signal.SIGINT
        self._began: float | None = None
        self._terminals = [output for output in OUTPUTS if os.isatty(output)]
        self._handlers = ExitStack()
        self._done = Event()

    def __enter__(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM, HANG_UP):
            if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                self._handlers.callback(signal.signal, number, signal.signal(number, self._interrupt))
        if sys.platform == "win32":
            import ctypes

            routine = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(self._console_event)
            self._routine = routine  # Windows holds no reference.
            ctypes.windll.kernel32.SetConsoleCtrlHandler(routine, True)
            self._handlers.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, routine, False)

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        # A read or write can fail for want of a terminal before the signal has come.
        hung_up = self._silence_lost_terminal() and self._began is None
        if hung_up:
            self._began, self.status = time.monotonic(), SIGNALLED + HANG_UP
        self._done.set()
        if self._began is None:
            self._handlers.close()
        elif isinstance(error, OSError | EOFError) or (hung_up and error):
            raise KeyboardInterrupt

    def _interrupt(self, number: int, _: object) -> None:
        self._silence_lost_terminal()
        if self._began is None or time.monotonic() - self._began > CLEAN_UP_SECONDS:
            self._began, self.status = time.monotonic(), SIGNALLED + number
            raise KeyboardInterrupt

    def _silence_lost_terminal(self) -> bool:
        """Whether it is gone. Every write to it would fail, so they go nowhere instead."""
        lost = [output for output in self._terminals if not os.isatty(output)]
        for output in lost:
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, output)
            os.close(nowhere)
        return bool(lost)

    def _console_event(self, event: int) -> bool:
        """Windows calls this in a thread of its own, and for a closed window ends us once it returns."""
        if event != CTRL_CLOSE_EVENT:
            return False
        signal.raise_signal(HANG_UP)
        self._done.wait(CLEAN_UP_SECONDS)
        return True
