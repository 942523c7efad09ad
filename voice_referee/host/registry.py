"""The games by id. A script is imported when it is asked for."""

from pkgutil import resolve_name
from typing import Any

from pydantic import ValidationError

from voice_referee.errors import RefereeError
from voice_referee.games.seats import check_players, find_player
from voice_referee.host.options import GameOptions
from voice_referee.host.script import Script

DEFAULT_GAME = "fabula-rasa"
GAMES = {
    "fabula-rasa": "voice_referee.host.scripts.fabula.script:FabulaScript",
    "practice": "voice_referee.host.scripts.practice:PracticeScript",
    "tale-weavers": "voice_referee.host.scripts.tale_weavers.script:TaleScript",
    "polterfass": "voice_referee.host.scripts.polterfass.script:PolterfassScript",
}


def script_of(game: str) -> type[Script[Any, Any]]:
    if game not in GAMES:
        raise RefereeError(f"There is no game called {game!r}. Choose from: {', '.join(GAMES)}.")
    script: type[Script[Any, Any]] = resolve_name(GAMES[game])
    return script


def options_for(game: str, **values: object) -> GameOptions:
    """Checked options for a game. A value of None leaves the default."""
    script = script_of(game)
    given = {name: value for name, value in values.items() if value is not None}
    try:
        options = script.options_type.model_validate({**given, "game": game})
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
