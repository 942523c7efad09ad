"""Each game's own part of the terminal screen."""
