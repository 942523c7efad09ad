"""Finding saved games."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from voice_referee.errors import RefereeError
from voice_referee.host.game import Game
from voice_referee.host.saving.journal import games_folder, looks_like_a_journal


@dataclass(frozen=True)
class SavedGame:
    id: str
    path: Path
    when: datetime
    """When it was last played."""
    game: str = ""
    players: tuple[str, ...] = ()
    """Those who began it."""
    finished: bool = False
    problem: str | None = None
    """Why it does not open. Nothing is known then of its game and players."""


def saved_games() -> Iterator[SavedGame]:
    """Newest first, each read only when it is reached. Files that never were games are left out."""
    played = {}
    for path in games_folder().glob("*.jsonl"):
        with suppress(OSError):  # Another referee may have discarded it meanwhile.
            if path.is_file():
                played[path] = path.stat().st_mtime
    for path in sorted(played, key=played.__getitem__, reverse=True):
        saved = _describe(path, played[path])
        if not saved.problem or looks_like_a_journal(path):
            yield saved


def find_saved(name: str | None = None) -> SavedGame:
    """The game with this id or path, or else the latest unfinished one."""
    if name is None:
        return _latest_unfinished()
    for path in (games_folder() / f"{name}.jsonl", Path(name)):
        if path.is_file():
            if (saved := _describe(path, path.stat().st_mtime)).problem:
                raise RefereeError("saving.does-not-open", problem=saved.problem)
            return saved
    raise RefereeError("saving.no-such-game", name=repr(name), folder=games_folder())


def _latest_unfinished() -> SavedGame:
    """One that does not open may be the game that the players want, so no other takes its place."""
    unfinished = (saved for saved in saved_games() if not saved.finished)
    if not (latest := next(unfinished, None)):
        raise RefereeError("saving.none-unfinished")
    if not latest.problem:
        return latest
    if older := next((saved for saved in unfinished if not saved.problem), None):
        players = ", ".join(older.players)
        raise RefereeError("saving.older-opens", problem=latest.problem, players=players, id=older.id)
    raise RefereeError("saving.no-other", problem=latest.problem)


def _describe(path: Path, modified: float) -> SavedGame:
    when = datetime.fromtimestamp(modified)
    try:
        game = Game.resume(path)
    except RefereeError as error:
        return SavedGame(path.stem, path, when, problem=str(error))
    return SavedGame(path.stem, path, when, game.options.game, game.options.players, bool(game.state.winners))
