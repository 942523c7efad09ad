"""Finding the games: the folders of `voice_referee/games/`, and packages that name themselves as one.

It is light to import, because the command line is made from it. A game's parts are imported when asked for.
"""

import math
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from voice_referee.errors import RefereeError
from voice_referee.host.options import GameOptions
from voice_referee.rules.seats import check_players, find_player

if TYPE_CHECKING:
    from voice_referee.host.script import Script

GROUP = "voice_referee.games"
"""Our own games' package, and the entry point group for those of others."""


@cache
def games() -> dict[str, ModuleType]:
    """Each game's package by its id, in the order in which they are offered."""
    own = {found.name: f"{GROUP}.{found.name}" for found in iter_modules(import_module(GROUP).__path__)}
    others = {entry.name: entry.module for entry in entry_points(group=GROUP)}
    packages = {name.replace("_", "-"): import_module(package) for name, package in (others | own).items()}
    return dict(sorted(packages.items(), key=lambda game: (getattr(game[1], "RANK", math.inf), game[0])))


def default_game() -> str:
    return next(iter(games()))


def folder_of(game: str) -> Path:
    return Path(_package(game).__path__[0])


def part_of(game: str, module: str) -> ModuleType:
    return import_module(f"{_package(game).__name__}.{module}")


def script_of(game: str) -> "type[Script[Any, Any]]":
    script: type[Script[Any, Any]] = part_of(game, "script").SCRIPT
    return script


def options_type_of(game: str) -> type[GameOptions]:
    options: type[GameOptions] = part_of(game, "options").OPTIONS
    return options


def spoken_names() -> str:
    """A phrasing for any game's name, whose value is that game's id."""
    names = {game: getattr(package, "SPOKEN_AS", game.replace("-", " ")) for game, package in games().items()}
    return f"({' | '.join(f'({name}) ={game}' for game, name in names.items())})"


def options_for(game: str, **values: object) -> GameOptions:
    """Checked options for a game. A value of None leaves the default."""
    script = script_of(game)
    given = {name: value for name, value in values.items() if value is not None}
    try:
        options = options_type_of(game).model_validate({**given, "game": game})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0]).replace("_", "-")
        if problem["type"] == "extra_forbidden":
            raise RefereeError(f"{script.title} has no option {name}.") from None
        raise RefereeError(f"{name}: {problem['msg']}.") from None
    check_players(options.players, script.seats)
    if options.first is None:
        return options
    return options.model_copy(update={"first": find_player(options.players, options.first)})


def _package(game: str) -> ModuleType:
    if game not in games():
        raise RefereeError(f"There is no game called {game!r}. Choose from: {', '.join(games())}.")
    return games()[game]
