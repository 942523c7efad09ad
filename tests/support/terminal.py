"""A program on a real pseudo-terminal, with an emulator to read its screen."""

import contextlib
import os
import select
import subprocess
import time
from contextlib import suppress

import pyte

from tests.support.command import COMMAND

ROWS, COLUMNS = 24, 80
PATIENCE_SECONDS = 120
PRESSES = 3


class Terminal:
    def __init__(self, *words, env=None):
        import termios  # Not on Windows, where this module is only imported.

        self._termios = termios
        self._keyboard, self._device = os.openpty()
        termios.tcsetwinsize(self._device, (ROWS, COLUMNS))
        self._settings = termios.tcgetattr(self._device)
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.ByteStream(self._screen)
        self.output = b""
        self.process = subprocess.Popen(
            [*COMMAND, *words],
            stdin=self._device,
            stdout=self._device,
            stderr=self._device,
            env={**(env or os.environ), "TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"},
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, 9)
        self.process.wait()
        self.close_window()
        os.close(self._device)

    def close_window(self):
        """From now on, reading and writing fail. The signal is the shell's to send."""
        if self._keyboard is not None:
            os.close(self._keyboard)
            self._keyboard = None

    @property
    def text(self):
        return "\n".join(self._screen.display)

    @property
    def is_clean(self):
        """Echo is on again, and the full screen has been left."""
        left = self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h")
        return left and self._termios.tcgetattr(self._device) == self._settings

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def wait_for(self, text, without=()):
        self._read_until(lambda: text in self.text and not any(word in self.text for word in without))
        return self.text

    def wait_for_exit(self):
        self._read_until(lambda: self.process.poll() is not None)
        return self.process.returncode

    def press_until(self, keys, text):
        """A key on a screen that has just been overtaken is dropped, so it is pressed again."""
        for _ in range(PRESSES - 1):
            self.type(keys)
            with suppress(AssertionError):
                return self._read_until(lambda: text in self.text, PATIENCE_SECONDS / 8)
        self.type(keys)
        return self._read_until(lambda: text in self.text)

    def _read_until(self, condition, seconds=PATIENCE_SECONDS):
        """The condition is tried only between bursts of output, so a screen is read whole."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            ended = self.process.poll() is not None
            if select.select([self._keyboard], [], [], 0.03)[0]:
                data = os.read(self._keyboard, 65536)
                self.output += data
                self._stream.feed(data)
            elif condition():
                return
            elif ended:
                break
        raise AssertionError(f"It did not happen. The screen:\n{self.text}")
