"""Polterfass."""

RANK = 4
