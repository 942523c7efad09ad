"""Practice: Fabula Rasa's retelling, alone."""

RANK = 2
SPOKEN_AS = "practice | practise | solo | by myself"
