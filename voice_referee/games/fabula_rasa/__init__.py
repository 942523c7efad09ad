"""Fabula Rasa: Seemannsgarn."""

RANK = 1
DECK = "seemannsgarn"
