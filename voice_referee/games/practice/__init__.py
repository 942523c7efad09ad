"""Practice: Fabula Rasa's retelling, alone."""

RANK = 2
COMMAND = "practice.command"
SPOKEN_AS = "practice | practise | solo | by myself"
