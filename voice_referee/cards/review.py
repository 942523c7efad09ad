"""Tells the owner of a deck's file what of it is not in the game."""

from contextlib import suppress
from pathlib import Path

from voice_referee.cards.full_format import is_full_format
from voice_referee.cards.loading import deck_file
from voice_referee.cards.notes import Notes
from voice_referee.cards.text_file import decode, read_bytes
from voice_referee.cards.weaving_deck import own_piles
from voice_referee.cards.word_list import read_list
from voice_referee.errors import RefereeError


def notes_on(name_or_path: str | Path, *, as_piles: bool = False) -> list[str]:
    """Quick, as it opens no pictures. A deck that cannot be read has none: loading it names the cause."""
    with suppress(RefereeError):
        if path := deck_file(name_or_path):
            return _review(path, as_piles).lines()
    return []


def _review(path: Path, as_piles: bool) -> Notes:
    if as_piles and own_piles(path, notes := Notes()):
        return notes
    text = decode(read_bytes(path), path.name, notes := Notes())
    for entry in () if is_full_format(text, path.name) else read_list(text, path.name, notes):
        if as_piles and (entry.card.terms or entry.card.hints or entry.card.descriptions):
            notes.add(entry.line, "ignored what follows a card's name, as a plot has no terms or hints")
    return notes
