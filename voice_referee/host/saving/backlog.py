"""Writes that the disk has refused, tried again until it takes them."""

from collections.abc import Callable

from voice_referee.errors import RefereeError
from voice_referee.host.outputs import Notice
from voice_referee.language.faults import cause_of
from voice_referee.language.messages import worded

RETRY_SECONDS = 2.0

Write = Callable[[], None]
"""It raises OSError or RefereeError if it fails, and may then be called again."""


class Backlog:
    """Writes are grouped by what the table calls them, such as "the game", and each group keeps its order."""

    def __init__(self) -> None:
        self.unsaved: dict[str, str] = {}
        """What is waiting, and why."""
        self._writes: dict[str, list[Write]] = {}
        self._news: list[Notice] = []
        self._waited = 0.0

    def keep(self, what: str, write: Write) -> None:
        if write not in (writes := self._writes.setdefault(what, [])):
            writes.append(write)
            self._attempt(what)

    def wait(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= RETRY_SECONDS:
            self.retry()

    def retry(self) -> None:
        self._waited = 0.0
        for what in self._writes:
            self._attempt(what)

    def take_news(self) -> list[Notice]:
        """One notice when something can no longer be saved, and one when it has been."""
        news, self._news = self._news, []
        return news

    def _attempt(self, what: str) -> None:
        writes = self._writes[what]
        try:
            while writes:
                writes[0]()
                del writes[0]
        except (OSError, RefereeError) as error:
            first = error.__cause__ or error
            reason = cause_of(first) if getattr(first, "strerror", None) else str(error)
            if what not in self.unsaved:
                line = worded("saving.failed", what=what, reason=reason)
                self._news.append(Notice(event="problem", text=line))
            self.unsaved[what] = reason
        else:
            if self.unsaved.pop(what, None):
                self._news.append(Notice(event="saved", text=worded("saving.mended", what=what)))
