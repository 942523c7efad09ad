"""Fits the two learned parts of the referee on the tuning cases."""
