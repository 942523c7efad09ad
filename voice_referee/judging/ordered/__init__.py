"""Follows a pile that must be told in order."""
