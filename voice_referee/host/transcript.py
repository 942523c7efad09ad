"""What was told in each stretch, for the storybook and for recordings."""

from collections.abc import Callable
from dataclasses import dataclass, field

from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard, Word
from voice_referee.host.saving.recorder import Tape
from voice_referee.host.script import Stretch

MOST_WORDS = 3000


@dataclass
class Take:
    stretch: Stretch
    after: int
    """How many moves had been made when it began."""
    begun: bool
    words: list[Word] = field(default_factory=list)
    tape: Tape | None = None

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words) if self.begun else ""


class Transcript:
    def __init__(self, keep: Callable[[Take], None], recording: Ear | None) -> None:
        self.take: Take | None = None
        self.reached = 0.0
        """The end of the latest committed word."""
        self._keep = keep
        self._recording = recording
        self._finishing: Take | None = None
        """The stretch is over but its last sentence is not."""
        self._speaking = False
        self._judged = False
        """Whether the last words were story. While the referee asks or is paused, they are table talk."""
        self._until = 0.0

    def follow(self, stretch: Stretch | None, moves: int) -> None:
        if self.take and stretch and self.take.stretch.key == stretch.key:
            self.take.after, self.take.begun = min(self.take.after, moves), stretch.begun
            return
        if self.take:
            self._close_finishing()
            self._finishing = self.take
            if not (self._speaking and self._judged):
                self._close_finishing()
        self.take = Take(stretch, moves, stretch.begun) if stretch else None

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
        if not (take := self.take):
            return
        news = (*words, *heard.tentative)
        if after_pause and not take.begun and (news or heard.speaking):
            take.words, take.tape = [], None
        if judged and news:
            take.words += words[: MOST_WORDS - len(take.words)]
            if self._recording and not take.tape:
                take.tape = Tape(self._recording, news[0].start)
        if take.tape:
            take.tape.run_to(heard.until)

    def close(self) -> None:
        self._speaking = False
        self.follow(None, 0)
        self._close_finishing()

    def _close_finishing(self) -> None:
        if take := self._finishing:
            self._finishing = None
            if take.tape:
                take.tape.run_to(self._until, last=True)
            self._keep(take)
