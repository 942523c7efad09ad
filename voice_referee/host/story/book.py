"""The storybook: who told what. All but the words follows from the moves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from voice_referee.rules.base import Event, Move, Revealed, State


@dataclass(frozen=True)
class Step:
    before: State
    move: Move
    automatic: bool
    events: Sequence[Event]


@dataclass(frozen=True)
class Teller:
    stretch: str
    """Names this stretch of story in the journal. No other stretch of the game has that name."""
    player: str


@dataclass
class Chapter:
    teller: Teller
    text: str
    """Typed lines keep their line ends."""
    terms: list[tuple[str, str]] = field(default_factory=list)
    """Each card that was heard, with the words for it."""
    events: list[Event] = field(default_factory=list)
    """All that happened from its start to the next chapter's."""


@dataclass
class _Opened:
    teller: Teller
    after: int
    """How many moves had been made."""
    words: list[str] = field(default_factory=list)


class Book:
    def __init__(self) -> None:
        self._opened: dict[str, _Opened] = {}

    def follow(self, teller: Teller | None, moves: int) -> None:
        if teller and teller.stretch not in self._opened:
            self._opened[teller.stretch] = _Opened(teller, moves)

    def rewind(self, moves: int) -> None:
        """Words stay told when a move is undone, unless their whole stretch is."""
        while self._opened and next(reversed(self._opened.values())).after > moves:
            self._opened.popitem()

    def write(self, stretch: str, text: str) -> bool:
        """False if there is no such stretch any more."""
        if opened := self._opened.get(stretch):
            opened.words.append(text if text[-1:].isspace() else f"{text} ")
        return opened is not None

    def chapters(
        self, steps: Sequence[Step], amend: Callable[[Sequence[Chapter], Step], None]
    ) -> list[Chapter]:
        chapters: list[Chapter] = []
        for opened, own_steps in self._parted(steps):
            chapters.append(chapter := Chapter(opened.teller, "".join(opened.words)))
            for step in own_steps:
                chapter.events += step.events
                chapter.terms += [
                    (each.card, each.term) for each in step.events if isinstance(each, Revealed)
                ]
                amend(chapters, step)
        return chapters

    def _parted(self, steps: Sequence[Step]) -> Iterator[tuple[_Opened, Sequence[Step]]]:
        opened = list(self._opened.values())
        ends = [*(each.after for each in opened[1:]), len(steps)]
        return ((each, steps[each.after : end]) for each, end in zip(opened, ends, strict=False))
