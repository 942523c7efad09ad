"""The rules of Fabula Rasa: Seemannsgarn."""
