"""Personal bests, in the user's data folder."""

import os
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from voice_referee.errors import RefereeError
from voice_referee.host.saving.journal import Version
from voice_referee.paths import data_folder

FORMAT = 1


class Bests(BaseModel):
    model_config = ConfigDict(extra="allow")

    format: int = FORMAT
    practice: dict[str, int] = {}


def personal_best(player: str) -> int:
    try:
        return _read().practice.get(player.casefold(), 0)
    except (OSError, RefereeError):
        return 0  # The game can be played all the same, and `keep_best` names the trouble.


def keep_best(player: str, score: int) -> None:
    """A file that cannot be read holds the others' bests, so it is refused and not replaced."""
    bests = _read()
    if score <= bests.practice.get(player.casefold(), 0):
        return
    bests.practice[player.casefold()] = score
    draft = _path().with_suffix(".new")
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("wb") as file:
        file.write(bests.model_dump_json().encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(_path())


def _path() -> Path:
    return data_folder() / "bests.json"


def _read() -> Bests:
    try:
        content = _path().read_bytes()
        if Version.is_later(content, FORMAT):
            raise RefereeError(f"{_path().name} is from a later version of Voice Referee")
        return Bests.model_validate_json(content)
    except FileNotFoundError:
        return Bests()
    except ValidationError:
        raise RefereeError(f"{_path().name} is damaged: mend it or delete it") from None
