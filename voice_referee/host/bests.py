"""Personal bests, in the user's data folder."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from voice_referee.paths import data_folder


class Bests(BaseModel):
    format: int = 1
    practice: dict[str, int] = {}


def personal_best(player: str) -> int:
    return _read().practice.get(player.casefold(), 0)


def keep_best(player: str, score: int) -> bool:
    """False if it is a new best and could not be saved."""
    bests = _read()
    if score <= bests.practice.get(player.casefold(), 0):
        return True
    bests.practice[player.casefold()] = score
    draft = _path().with_suffix(".new")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(bests.model_dump_json(), encoding="utf-8")
        draft.replace(_path())
    except OSError:
        return False
    return True


def _path() -> Path:
    return data_folder() / "bests.json"


def _read() -> Bests:
    try:
        return Bests.model_validate_json(_path().read_bytes())
    except (OSError, ValidationError):
        return Bests()
