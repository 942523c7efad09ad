"""The game in a terminal: a screen and keys. No rules live here."""
