"""Telling the players of a model that arrives while they play."""

from collections.abc import Callable

from voice_referee.language.messages import worded
from voice_referee.store.progress import DownloadProgress

PRINTED_EVERY = 10
"""Percent."""


class DownloadNews:
    """Keeps the latest news as one line for a screen, and prints a part of it while there is no screen."""

    def __init__(self, print_line: Callable[[str], None]) -> None:
        self._print = print_line
        self._show: Callable[[str], None] | None = None
        self._line = ""
        self._printed: object = None

    def show_with(self, show: Callable[[str], None]) -> None:
        """`show` is given the empty line once the model is there. It is called from any thread."""
        self._show = show
        show(self._line)

    def hear(self, progress: DownloadProgress) -> None:
        is_ready = progress.stage == "ready"
        self._line = "" if is_ready else worded("running.meanwhile", progress=progress)
        if self._show:
            self._show(self._line)
        step = progress.stage, progress.percent // PRINTED_EVERY
        if step != self._printed and (not self._show or progress.stage in ("damaged", "failed")):
            self._printed = step
            self._print(self._line or str(progress))
