"""Finding the games: the folders of `voice_referee/games/`, and packages that name themselves as one."""

import math
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pkgutil import iter_modules
from types import ModuleType

GROUP = "voice_referee.games"
"""Our own games' package, and the entry point group for those of others."""


@cache
def games() -> dict[str, ModuleType]:
    """Each game's package by its id, in the order in which they are offered."""
    own = {found.name: f"{GROUP}.{found.name}" for found in iter_modules(import_module(GROUP).__path__)}
    others = {entry.name: entry.module for entry in entry_points(group=GROUP)}
    packages = {name.replace("_", "-"): import_module(package) for name, package in (others | own).items()}
    return dict(sorted(packages.items(), key=lambda game: (getattr(game[1], "RANK", math.inf), game[0])))


def default_deck() -> str:
    """That of the default game, or of the next that has one. Asking its script would load all its parts."""
    return next(str(package.DECK) for package in games().values() if hasattr(package, "DECK"))


def solo_commands() -> dict[str, str]:
    """The games for one that are commands of their own, each with the key of its help."""
    return {game: package.COMMAND for game, package in games().items() if hasattr(package, "COMMAND")}
