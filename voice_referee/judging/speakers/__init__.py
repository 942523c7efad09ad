"""Whose words a term is: the storyteller's, or another player's."""
