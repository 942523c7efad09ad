"""What judging hands on."""

from dataclasses import dataclass
from enum import StrEnum


class MistakeKind(StrEnum):
    FORGOTTEN = "forgotten"
    OUT_OF_ORDER = "out_of_order"
    REMOVED_CARD = "removed_card"
    WRONG_TERM = "wrong_term"
    EARLY_REVEAL = "early_reveal"
    LATE_REVEAL = "late_reveal"


@dataclass(frozen=True)
class Reveal:
    card: str
    term: str
    at: float
    """Where the term ends, on the clock of the words."""
    figurative: bool = False
    sure: bool = True
    """Whether the term is worth remembering for the card."""

    def as_json(self) -> dict[str, str | float]:
        return {"card": self.card, "term": self.term, "at": round(self.at, 2)}


@dataclass(frozen=True)
class Foul:
    kind: MistakeKind
    card: str
    """The card that was due."""
    term: str
    """The offending words; empty when the card was simply never told."""
    at: float
    doubt: bool = False
    """The evidence is thin: ask the table instead of ruling."""
    likely: bool = True
    """The referee's best guess, for when there is no table to ask."""
    closest: str = ""
    """The words that came nearest to the due card, if any did: its term, should the table accept it."""


@dataclass(frozen=True)
class Hunch:
    """The storyteller has stopped, and may be waiting for the due card to flip."""

    term: str
    """The words that came nearest to it."""
    at: float


@dataclass(frozen=True)
class Opened:
    """The opening words were said, so whatever came before them was only talk."""

    at: float


@dataclass(frozen=True)
class Reordered:
    """The story holds the new cards in another order than that in which they were recognised."""

    cards: tuple[str, ...]


Finding = Reveal | Foul
