"""A whole game of Fabula Rasa played by voice alone."""
