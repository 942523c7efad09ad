"""Decks that were brought on the set-up page. Each is kept in a folder of its own, with its pictures."""

import re
import shutil
from collections.abc import Mapping
from hashlib import sha256
from mimetypes import guess_type
from pathlib import Path, PureWindowsPath

from voice_referee.errors import RefereeError
from voice_referee.host.game import Game
from voice_referee.host.registry import options_for, script_of
from voice_referee.paths import data_folder

MAX_UPLOAD_BYTES = 50_000_000
MAX_FILE_NAME_LENGTH = 100


def kept(game: str) -> list[Path]:
    """Newest first."""
    decks = [path for path in _shelf(game).glob("*/*") if _is_deck(path.name)]
    return sorted(decks, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def keep(game: str, files: Mapping[str, bytes]) -> Path:
    """Store one deck file with its pictures, provided that the game can be played with it."""
    files = {_safe_name(name): data for name, data in files.items()}
    decks = [name for name in files if _is_deck(name)]
    if len(decks) != 1:
        raise RefereeError("Choose one list, CSV or deck file, together with any pictures that it names.")
    contents = sorted((name, sha256(data).hexdigest()) for name, data in files.items())
    folder = _shelf(game) / sha256(repr(contents).encode()).hexdigest()[:16]
    path = folder / decks[0]
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for name, data in files.items():
            (folder / name).write_bytes(data)
        players = [f"Player {seat}" for seat in range(script_of(game).seats[0])]
        Game.new(options_for(game, players=players, deck=str(path)), save=False)
    except (RefereeError, OSError):
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return path


def _shelf(game: str) -> Path:
    """Games that are played with motif cards share their decks."""
    return data_folder() / "decks" / ("motifs" if script_of(game).default_deck else game)


def _is_deck(name: str) -> bool:
    is_picture = (guess_type(name)[0] or "").startswith("image/") or name.lower().endswith(".webp")
    return not is_picture and not name.startswith(".")


def _safe_name(name: str) -> str:
    plain = re.sub(r'[<>:"|?*\x00-\x1f]', "_", PureWindowsPath(name).name).strip(". ")
    return plain[-MAX_FILE_NAME_LENGTH:] or "deck.txt"
