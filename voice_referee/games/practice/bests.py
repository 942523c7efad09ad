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
    """Each player's best."""
    rounds: dict[str, dict[str, int]] = {}
    """Each player's score in each game, so that an undo can lower one and leave the others."""

    def scores(self, player: str) -> dict[str, int]:
        """A best that no round accounts for is from a release that kept no rounds."""
        scores, best = dict(self.rounds.get(player, {})), self.practice.get(player, 0)
        return scores | {"earlier": best} if best > max(scores.values(), default=0) else scores


def personal_best(player: str, *, apart_from: str | None = None, otherwise: int = 0) -> int:
    """The best of the player's games, leaving out the one with that id."""
    try:
        scores = _read().scores(player.casefold())
    except (OSError, RefereeError):
        return otherwise  # The game can be played all the same, and `keep_score` names the trouble.
    return max((score for game, score in scores.items() if game != apart_from), default=0)


def keep_score(player: str, game: str, score: int) -> None:
    """A file that cannot be read holds the others' bests, so it is refused and not replaced."""
    bests, player = _read(), player.casefold()
    scores = bests.scores(player)
    if score == scores.get(game, 0):
        return
    scores[game] = score
    bests.rounds[player], bests.practice[player] = scores, max(scores.values())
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
            raise RefereeError("practice.bests-later", file=_path().name)
        return Bests.model_validate_json(content)
    except FileNotFoundError:
        return Bests()
    except ValidationError:
        raise RefereeError("practice.bests-damaged", file=_path().name) from None
