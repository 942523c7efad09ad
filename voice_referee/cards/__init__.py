"""Decks: their model, their files and their pictures."""
