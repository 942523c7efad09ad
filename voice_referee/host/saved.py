"""Finding saved games."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from voice_referee.errors import RefereeError
from voice_referee.host.journal import Played, Told, games_folder, open_journal


@dataclass(frozen=True)
class SavedGame:
    id: str
    path: Path
    game: str
    players: tuple[str, ...]
    """Those who began it."""
    when: datetime
    """When it was last played."""
    finished: bool


def saved_games() -> Iterator[SavedGame]:
    """Newest first, each read only when it is reached. Files that do not open are left out."""
    paths = [path for path in games_folder().glob("*.jsonl") if path.is_file()]
    for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        with suppress(RefereeError):
            yield _describe(path)


def find_saved(name: str | None = None) -> SavedGame:
    """The game with this id or path, or else the latest unfinished one."""
    if name is None:
        for game in saved_games():
            if not game.finished:
                return game
        raise RefereeError("There is no unfinished game to resume.")
    for path in (games_folder() / f"{name}.jsonl", Path(name)):
        if path.is_file():
            return _describe(path)
    raise RefereeError(f"There is no saved game called {name!r} in {games_folder()}.")


def _describe(path: Path) -> SavedGame:
    _, header, entries = open_journal(path)
    last = next((entry for entry in reversed(entries) if not isinstance(entry, Told)), None)
    return SavedGame(
        id=path.stem,
        path=path,
        game=str(header.options.get("game")),
        players=tuple(header.options.get("players", ())),
        when=datetime.fromtimestamp(path.stat().st_mtime),
        finished=isinstance(last, Played) and last.over,
    )
