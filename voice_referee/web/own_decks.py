"""Decks that were brought on the set-up page. Each is kept in a folder of its own, with its pictures."""

from dataclasses import dataclass
from hashlib import sha256
from mimetypes import guess_type
from pathlib import Path
from tempfile import TemporaryDirectory

from voice_referee.cards.loading import load_deck
from voice_referee.cards.notes import Notes
from voice_referee.cards.photos import card_sized
from voice_referee.cards.pictures import is_picture_file, own_file
from voice_referee.errors import RefereeError
from voice_referee.host.game import Game
from voice_referee.host.registry import deck_format_of, options_for, script_of
from voice_referee.language.current import DEFAULT_LANGUAGE, language
from voice_referee.paths import data_folder

_MOST_NAMED = 5


@dataclass(frozen=True)
class KeptDeck:
    path: Path
    unused: list[str]
    """The files that came with it and are on no card."""


def kept(game: str) -> list[Path]:
    """Newest first."""
    decks = [path for path in _decks_folder(game).glob("*/*") if _is_deck(path.name)]
    return sorted(decks, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def keep(game: str, upload: Path) -> KeptDeck:
    """Store the one deck in this folder with its pictures, provided that the game can be played with it."""
    names = sorted(path.name for path in upload.iterdir())
    decks = list(filter(_is_deck, names))
    if not decks:
        raise RefereeError("cards.upload-no-deck")
    if len(decks) > 1:
        raise RefereeError("cards.upload-several-decks", files=decks[:_MOST_NAMED])
    path = upload / decks[0]
    players = [str(seat) for seat in range(script_of(game).seats[0])]
    Game.new(options_for(game, players=players, deck=str(path)), save=False)

    own = deck_format_of(game)
    cards = () if own and own.read(path, Notes()) else load_deck(path).cards
    files = {file.name: card_sized(file).data for file in filter(None, map(own_file, cards))}
    files[path.name] = path.read_bytes()
    return KeptDeck(
        _store(_decks_folder(game), files) / path.name, [name for name in names if name not in files]
    )


def _store(decks: Path, files: dict[str, bytes]) -> Path:
    """The same deck may be there already, so a file only ever gives way to a whole copy of itself."""
    contents = sorted((name, sha256(data).hexdigest()) for name, data in files.items())
    folder = decks / sha256(repr(contents).encode()).hexdigest()[:16]
    decks.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".new-", dir=decks.parent) as scratch:
        for name, data in files.items():
            (Path(scratch) / name).write_bytes(data)
        folder.mkdir(exist_ok=True)
        for name in files:  # The deck's own file is last: until it is there, nothing is offered.
            try:
                (Path(scratch) / name).replace(folder / name)
            except PermissionError:  # Windows does not replace a file that is being read.
                if not (folder / name).exists():
                    raise
    return folder


def _decks_folder(game: str) -> Path:
    """Games that are played with motif cards share their decks. Each language has its own."""
    decks = data_folder() / ("decks" if language() == DEFAULT_LANGUAGE else f"decks-{language()}")
    return decks / ("motifs" if script_of(game).default_deck else game)


def _is_deck(name: str) -> bool:
    # Phones keep a short film beside many a photo.
    is_media = is_picture_file(name) or (guess_type(name)[0] or "").startswith(("image/", "video/"))
    return not is_media and not name.startswith(".") and name.lower() not in ("thumbs.db", "desktop.ini")
