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
    doubt: bool = False
    """The evidence was thin. The benefit of the doubt went to the storyteller."""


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


Finding = Reveal | Foul
