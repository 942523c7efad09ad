"""Messages as JSON, for a browser to word."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from fluent.syntax import ast, parse

from voice_referee.language.folders import language_file


def exported(topics: Iterable[str]) -> dict[str, dict[str, Any]]:
    """Fluent's syntax trees, by topic and by name. A topic that has no file is left out."""
    found = {}
    for topic in topics:
        with suppress(FileNotFoundError):
            found[topic] = _entries(language_file(f"messages/{topic}.ftl"))
    return found


@cache
def _entries(path: Path) -> dict[str, Any]:
    """A term's name keeps its dash."""
    return {
        f"{'-' if isinstance(entry, ast.Term) else ''}{entry.id.name}": entry.to_json()
        for entry in parse(path.read_text(encoding="utf-8"), with_spans=False).body
        if isinstance(entry, ast.Message | ast.Term)
    }
