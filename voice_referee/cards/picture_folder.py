"""Finds the picture files that a deck names, in the deck's folder and nowhere else."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from voice_referee.errors import RefereeError


class PictureFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._listings: dict[Path, dict[str, list[Path]]] = {}
        self._named: dict[Path, tuple[str, bool]] = {}
        """How each file was first named, and whether it lay there."""

    def find(self, written: str) -> Path:
        """Where it is said to lie, in any letter case, or else beside the deck: an upload has no folders."""
        said = PureWindowsPath(written)  # reads both kinds of slash
        # A drive or share is never resolved: on Windows, that would contact its machine.
        exact = None if said.anchor else self._folder.joinpath(*said.parts).resolve()
        inside = exact if exact and exact.is_relative_to(self._folder) else None
        there = inside and self._follow(inside.relative_to(self._folder).parts)
        path = there or self._follow([said.name]) or inside
        if path is None:
            raise RefereeError("cards.picture-outside", picture=written)
        first, first_there = self._named.setdefault(path, (written, bool(there)))
        if not (there and first_there) and PureWindowsPath(first) != said:
            raise RefereeError("cards.pictures-clash", first=first, second=written, file=path.name)
        return path

    def _follow(self, parts: Sequence[str]) -> Path | None:
        path = self._folder
        for part in parts:
            if not part or not (found := self._entry(path, part)):
                return None
            path = found.resolve()
            if not path.is_relative_to(self._folder):
                return None
        return path

    def _entry(self, folder: Path, name: str) -> Path | None:
        if folder not in self._listings:
            self._listings[folder] = defaultdict(list)
            for path in sorted(folder.iterdir()):
                self._listings[folder][_folded(path.name)].append(path)
        found = self._listings[folder][_folded(name)]
        found = [path for path in found if path.name == name] or found
        if len(found) > 1:
            raise RefereeError(
                "cards.picture-ambiguous", picture=name, first=found[0].name, second=found[1].name
            )
        return found[0] if found else None


def _folded(name: str) -> str:
    """A Mac spells ö as two characters."""
    return unicodedata.normalize("NFC", name).casefold()
