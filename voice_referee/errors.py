"""The errors that reach users."""

from voice_referee.language.current import language, speaking
from voice_referee.language.messages import worded


class RefereeError(Exception):
    """Bad input or a missing resource. It is raised with a message's key, and reads as one line."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
        self._language = language()

    def __str__(self) -> str:
        with speaking(self._language):
            return worded(self.key, **self.values)


class NoConnection(RefereeError):
    """A download that may well work if it is tried again later."""
