"""Tells the owner of a deck's file what of it is not in the game."""

from contextlib import suppress
from pathlib import Path

from voice_referee.cards.loading import deck_file, read_deck
from voice_referee.cards.notes import Notes
from voice_referee.cards.text_file import read_bytes
from voice_referee.cards.weaving_deck import own_piles
from voice_referee.errors import RefereeError


def notes_on(name_or_path: str | Path, *, as_piles: bool = False) -> list[str]:
    """Quick, as it opens no pictures. A deck that cannot be read has none: loading it names the cause."""
    notes = Notes()
    with suppress(RefereeError):
        path = deck_file(name_or_path)
        if path and not (as_piles and own_piles(path, notes)):
            notes = Notes()
            read_deck(read_bytes(path), path.name, notes=notes)
        return notes.lines()
    return []
