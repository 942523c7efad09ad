"""Finds evidence for cards in words."""
