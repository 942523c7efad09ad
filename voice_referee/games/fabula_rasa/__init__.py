"""Fabula Rasa: Seemannsgarn."""

RANK = 1
SPOKEN_AS = "fabula rasa | fabula | seemannsgarn | the (sailor | pirate | memory) game"
