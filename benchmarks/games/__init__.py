"""Whole games of Fabula Rasa, with simulated players at the real host."""
