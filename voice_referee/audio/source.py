"""What a microphone, a file and a pipe have in common."""

from typing import Protocol

from voice_referee.audio.frames import Frame


class Source(Protocol):
    def read(self) -> Frame | None:
        """The next audio, or None at the end.

        A live source blocks until there is audio and returns all that has arrived, so a slow reader takes
        longer strides and never falls behind. A recording returns its next stretch at once.
        """

    def close(self) -> None:
        """Release the device or file. A blocked `read` returns None."""
