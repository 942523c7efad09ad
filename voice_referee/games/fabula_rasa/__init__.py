"""Fabula Rasa: Seemannsgarn."""

RANK = 1
DECK = "seemannsgarn"
SPOKEN_AS = "fabula rasa | fabula | seemannsgarn | the (sailor | pirate | memory) game"
