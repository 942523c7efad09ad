"""Says on standard error what of a deck's file is not in the game."""

import sys
from pathlib import Path

from voice_referee.terminal.text import one_line

_MOST_NOTES = 8


def name_skipped(deck: str | None, *, as_piles: bool = False) -> None:
    """One line, or none. `as_piles`: the deck is for Tale Weavers."""
    from voice_referee.cards.review import notes_on

    if not deck or not (notes := notes_on(deck, as_piles=as_piles)):
        return
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"and {len(notes) - _MOST_NOTES} more, which `deck check` lists"]
    print(one_line(f"voice-referee: {Path(deck).name}, {'; '.join(notes)}."), file=sys.stderr)


def list_skipped(deck: str, *, as_piles: bool = False) -> None:
    """All of it, a line each."""
    from voice_referee.cards.review import notes_on

    for note in notes_on(deck, as_piles=as_piles):
        print(one_line(f"{Path(deck).name}, {note}."), file=sys.stderr)
