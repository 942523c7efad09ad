"""One thin script for each game."""
