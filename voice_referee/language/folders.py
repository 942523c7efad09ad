"""Where a language's files are: in its own folder, or in that of the game that they belong to."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from voice_referee.discovery import games
from voice_referee.language.current import DEFAULT_LANGUAGE, FOLDER, language, per_language


def folders() -> Iterator[Path]:
    yield (own := FOLDER / language())
    for game, package in games().items():
        of_the_game = Path(package.__path__[0], "language")
        # A game from another package may know nothing of this language.
        is_known = (of_the_game / own.name).is_dir() or (own / "messages" / f"{game}.ftl").is_file()
        yield of_the_game / (own.name if is_known else DEFAULT_LANGUAGE)


def language_file(name: str) -> Path:
    """`name` is relative to the language's folder, such as `messages/cards.ftl`."""
    for folder in folders():
        if (folder / name).is_file():
            return folder / name
    raise FileNotFoundError(name)


@per_language()
def language_data(name: str) -> dict[str, Any]:
    """The contents of a TOML file."""
    return tomllib.loads(language_file(name).read_text(encoding="utf-8"))


def locale() -> str:
    return str(language_data("language.toml")["locale"])
