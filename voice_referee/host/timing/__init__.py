"""The host's queue and its timers."""
