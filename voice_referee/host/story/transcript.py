"""Which words belong to which stretch of story, for the storybook and for recordings."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard, Word
from voice_referee.host.saving.recorder import Tape
from voice_referee.host.script import Stretch
from voice_referee.host.story.book import Teller

MOST_WORDS = 3000


@dataclass
class Take:
    teller: Teller
    case: dict[str, Any] | None
    begun: bool
    words: list[Word] = field(default_factory=list)
    written: int = 0
    """How many of the words are in the journal."""
    tape: Tape | None = None


class Transcript:
    def __init__(
        self, write: Callable[[str, str], None], finished: Callable[[Take], None], recording: Ear | None
    ) -> None:
        self.take: Take | None = None
        self.reached = 0.0
        """The end of the latest committed word."""
        self._write = write
        self._finished = finished
        self._recording = recording
        self._finishing: Take | None = None
        """The stretch is over but its last sentence is not."""
        self._speaking = False
        self._judged = False
        """Whether the last words were story. While the referee asks or is paused, they are table talk."""
        self._until = 0.0

    def follow(self, teller: Teller | None, stretch: Stretch[Any] | None) -> None:
        if self.take and stretch and self.take.teller == teller:
            self.take.begun = stretch.begun
            self._write_news(self.take)
            return
        if self.take:
            self._close_finishing()
            self._finishing = self.take
            if not (self._speaking and self._judged):
                self._close_finishing()
        self.take = Take(teller, stretch.case, stretch.begun) if teller and stretch else None

    def hear(self, heard: Heard, *, judged: bool) -> None:
        words, self._judged = list(heard.committed), judged
        self.reached = max([self.reached, *(word.end for word in words)])
        after_pause, self._speaking, self._until = not self._speaking, heard.speaking, heard.until
        while self._finishing and words:
            self._finishing.words.append(words.pop(0))
            if self._finishing.words[-1].text.rstrip("\"'").endswith((".", "!", "?")):
                self._close_finishing()
        if not heard.speaking:
            self._close_finishing()
        self._write_news(self._finishing)
        if not (take := self.take):
            return
        news = (*words, *heard.tentative)
        if after_pause and not take.begun and (news or heard.speaking):
            take.words, take.written, take.tape = [], 0, None
        if judged and news:
            take.words += words[: MOST_WORDS - len(take.words)]
            self._write_news(take)
            if self._recording and not take.tape:
                take.tape = Tape(self._recording, news[0].start)
        if take.tape:
            take.tape.run_to(heard.until)

    def close(self) -> None:
        self._speaking = False
        self.follow(None, None)
        self._close_finishing()

    def _write_news(self, take: Take | None) -> None:
        if take and take.begun and (news := take.words[take.written :]):
            take.written = len(take.words)
            self._write(
                take.teller.stretch, "".join(word.text + ("\n" if word.ends_line else " ") for word in news)
            )

    def _close_finishing(self) -> None:
        if take := self._finishing:
            self._finishing = None
            self._write_news(take)
            if take.tape:
                take.tape.run_to(self._until, last=True)
            self._finished(take)
