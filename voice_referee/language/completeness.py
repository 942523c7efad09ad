"""What a language's folder lacks, going by the default language's."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fluent.syntax import ast, parse

from voice_referee.language.current import DEFAULT_LANGUAGE, speaking
from voice_referee.language.folders import folders

FIXED_TABLES = ("commands", "stand_ins", "answers", "columns", "header", "whisper", "term_weights", "vosk")
"""Their keys are the same in every language. Those of other tables are the language's own words."""
OPTIONAL = {"voice.toml: piper"}


def lacking(code: str) -> Iterator[str]:
    """A line for each file, message and entry."""
    own = _files(code)
    for name, paths in _files(DEFAULT_LANGUAGE).items():
        if name not in own:
            yield name
            continue
        present = {entry for path in own[name] for entry in _entries(path)}
        wanted = dict.fromkeys(entry for path in paths for entry in _entries(path))
        lines = (f"{name}: {entry}" for entry in wanted if entry not in present)
        yield from (line for line in lines if line not in OPTIONAL)


def _files(code: str) -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    with speaking(code):
        # A game's English stands in for a language that has no messages for it, and does not count.
        for folder in (each for each in folders() if each.name == code):
            for path in sorted(filter(Path.is_file, folder.rglob("*"))):
                found.setdefault(path.relative_to(folder).as_posix(), []).append(path)
    return found


def _entries(path: Path) -> Iterator[str]:
    if path.suffix == ".ftl":
        yield from _messages(path.read_text("utf-8"))
    elif path.suffix == ".toml":
        tables: dict[str, Any] = tomllib.loads(path.read_text("utf-8"))
        fixed = ("cards",) if path.parent.name == "decks" else FIXED_TABLES
        for key, value in tables.items():
            if " " not in key:  # A phrase is the language's own.
                yield key
            yield from (f"{key}.{inner}" for inner in value) if key in fixed and type(value) is dict else ()


def _messages(text: str) -> Iterator[str]:
    """Other ways to say a line are up to the language."""
    for entry in parse(text, with_spans=False).body:
        if isinstance(entry, ast.Message):
            yield entry.id.name
            names = (attribute.id.name for attribute in entry.attributes)
            yield from (f"{entry.id.name}.{name}" for name in names if not name.startswith("or"))
