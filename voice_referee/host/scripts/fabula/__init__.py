"""How the referee hosts Fabula Rasa."""
