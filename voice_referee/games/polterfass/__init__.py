"""Polterfass."""

RANK = 4
SPOKEN_AS = "polterfass | polter fass | the (barrel | beer | tavern) game"
