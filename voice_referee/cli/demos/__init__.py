"""Short recorded games with synthetic voices, and what replays them."""
