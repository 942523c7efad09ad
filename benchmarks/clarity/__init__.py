"""How well the referee knows how well it hears."""
