"""Players who speak over the referee, and the referee alone with its own voice."""
