"""Telling voices apart. What is learnt of them stays in memory."""
