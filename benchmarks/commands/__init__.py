"""How well spoken commands are understood, and how seldom stories are taken for them."""
