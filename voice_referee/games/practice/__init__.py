"""Practice: Fabula Rasa's retelling, alone."""

RANK = 2
COMMAND = "practice.command"
