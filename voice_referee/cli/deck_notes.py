"""Says on standard error what of a deck's file is not in the game."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from voice_referee.language.messages import worded
from voice_referee.terminal.text import one_line

if TYPE_CHECKING:
    from voice_referee.cards.review import DeckFormat

_MOST_NOTES = 8


def name_skipped(deck: str | None, own: "DeckFormat | None" = None) -> None:
    """One line, or none."""
    from voice_referee.cards.review import notes_on

    if not deck or not (notes := notes_on(deck, own)):
        return
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [worded("deck.more-notes", count=len(notes) - _MOST_NOTES)]
    line = worded("deck.notes", file=Path(deck).name, notes="; ".join(notes))
    print(one_line(f"voice-referee: {line}"), file=sys.stderr)


def list_skipped(deck: str, own: "DeckFormat | None" = None) -> None:
    """All of it, a line each."""
    from voice_referee.cards.review import notes_on

    for note in notes_on(deck, own):
        print(one_line(worded("deck.notes", file=Path(deck).name, notes=note)), file=sys.stderr)
