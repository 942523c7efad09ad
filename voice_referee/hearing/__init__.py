"""Frames to timed words."""
