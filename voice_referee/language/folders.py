"""Where a language's files are: in its own folder, or in that of the game that they belong to."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from voice_referee.discovery import games

LANGUAGE = "en"


def folders() -> Iterator[Path]:
    yield Path(__file__).with_name(LANGUAGE)
    for package in games().values():
        yield Path(package.__path__[0], "language", LANGUAGE)


def language_file(name: str) -> Path:
    """`name` is relative to the language's folder, such as `messages/cards.ftl`."""
    for folder in folders():
        if (folder / name).is_file():
            return folder / name
    raise FileNotFoundError(name)


@cache
def language_data(name: str) -> dict[str, Any]:
    """The contents of a TOML file."""
    return tomllib.loads(language_file(name).read_text(encoding="utf-8"))


def locale() -> str:
    return str(language_data("language.toml")["locale"])
