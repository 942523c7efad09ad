"""Runs a game: findings, commands, taps and time become moves."""
