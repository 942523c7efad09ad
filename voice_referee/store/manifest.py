"""A list of a model's files, kept beside them, by which damage is found before the model is loaded."""

import json
import os
import zlib
from pathlib import Path

NAME = "manifest.json"
_BLOCK = 1 << 20


def write(folder: Path) -> None:
    """Also waits for the disk, so that a flat battery cannot leave a listed file unwritten."""
    files = {}
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path != folder / NAME:
            with path.open("ab") as file:
                os.fsync(file.fileno())
            status = path.stat()
            files[path.relative_to(folder).as_posix()] = status.st_size, status.st_mtime_ns, _checksum(path)
    (folder / NAME).write_text(json.dumps(files), "utf-8")


def damaged_file(folder: Path) -> str | None:
    """The first file that is missing or changed. Only one that has been touched since is read."""
    name: str = NAME
    try:
        for name, (size, written, checksum) in json.loads((folder / NAME).read_bytes()).items():
            status = (folder / name).stat()
            if status.st_size != size or (
                status.st_mtime_ns != written and _checksum(folder / name) != checksum
            ):
                return str(name)
    except (OSError, ValueError, TypeError, AttributeError):
        return name
    return None


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            checksum = zlib.crc32(block, checksum)
    return checksum
