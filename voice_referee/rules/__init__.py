"""What the rules of every game are made of: states, moves, events, seats and the actions on offer."""
