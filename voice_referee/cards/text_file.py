"""A deck's file as clean text."""

import re
import unicodedata
from pathlib import Path, PurePath

import charset_normalizer

from voice_referee.errors import RefereeError

MAX_FILE_BYTES = 2_000_000
MAX_LINES = 50_000

# What editors and spreadsheets save English in. A short list of words is too little to tell more apart.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_OTHER_FORMATS = {
    ".doc",
    ".docx",
    ".json",
    ".numbers",
    ".ods",
    ".odt",
    ".pages",
    ".pdf",
    ".rtf",
    ".xls",
    ".xlsx",
}
_INVISIBLE = dict.fromkeys(map(ord, "\x1a\xad\u200b\u200e\u200f\u2060\ufeff"))
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


class LineError(RefereeError):
    def __init__(self, filename: str, line: int, problem: str) -> None:
        super().__init__(f"{filename}, line {line}: {problem}")


def read_bytes(path: Path) -> bytes:
    """Reads no more than `decode` needs to see that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise RefereeError(f"Cannot read {path}: {error.strerror}.") from error


def decode(data: bytes, filename: str) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise RefereeError(f"{filename} is too large: a deck's file may have {MAX_FILE_BYTES / 1e6:g} MB.")
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=10).best()
    text = "\n".join(str(match).translate(_INVISIBLE).replace("\xa0", " ").splitlines())
    if match is None or _CONTROL.search(text) or PurePath(filename).suffix.lower() in _OTHER_FORMATS:
        raise RefereeError(f"{filename} is not a plain list or table: save it as text or CSV, in UTF-8.")
    if text.count("\n") >= MAX_LINES:
        raise RefereeError(f"{filename} is too long: a deck's file may have {MAX_LINES} lines.")
    return unicodedata.normalize("NFC", text)
