"""What the system and the libraries complain of, in the language. Their own words are English."""

import errno
import re
from collections.abc import Mapping
from typing import Any

from voice_referee.language.messages import worded

# Types of pydantic's errors that are one mistake to whoever made it, by their first word.
_KINDS = {
    **{word: word for word in ("int", "float", "bool", "string", "list")},
    **{"finite": "float", "tuple": "list", "literal": "choice", "model": "object", "dict": "object"},
}
_PLACEHOLDER = re.compile(r"%(\(\w+\))?[rs]")


def cause_of(error: BaseException) -> str:
    """In place of an error's `strerror`."""
    number = getattr(error, "errno", None)
    code = errno.errorcode.get(number, str(number)) if isinstance(number, int) else "none"
    return worded("faults.system", code=code, words=getattr(error, "strerror", None) or str(error))


def described(error: Exception) -> str:
    """In place of `str(error)`."""
    if not isinstance(error, OSError) or error.errno is None:
        return str(error)
    key = "faults.system-in-file" if error.filename else "faults.system-alone"
    return worded(key, path=error.filename, cause=cause_of(error), words=str(error))


def bad_toml(error: Exception) -> str:
    """Before Python 3.14, only its words say where it is."""
    place = re.search(r"(\d+),\s\w+\s(\d+)\)$", str(error))
    line, column = map(int, place.groups()) if place else (0, 0)
    return worded("faults.toml", line=line, column=column, words=str(error))


def bad_value(problem: Mapping[str, Any]) -> str:
    """`problem` is one of a `ValidationError`'s `errors()`."""
    kind, context = problem["type"].replace("_", "-"), problem.get("ctx", {})
    limit = next((context[name] for name in ("ge", "le", "gt", "lt", "tag") if name in context), "")
    choices = re.split(r",\s|\sor\s", context.get("expected", ""))
    kind = _KINDS.get(kind.partition("-")[0], kind)
    return worded("faults.value", kind=kind, limit=limit, choices=choices, words=problem["msg"])


def argparse_words(words: str | None) -> str | None:
    """In place of gettext, which argparse also calls with None and with words of our own."""
    if not words:
        return words
    phrase = "-".join(re.findall("[a-z]+", _PLACEHOLDER.sub("", words)))
    return worded("faults.arguments", phrase=phrase, words=words)
