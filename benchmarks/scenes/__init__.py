"""Short scenes of table talk, each played through the real host."""
