"""Heard words to commands."""
