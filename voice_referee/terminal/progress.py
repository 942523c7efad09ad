"""Tells a person at a terminal that something is under way. Pipes and logs get none of it."""

import sys
from contextlib import AbstractContextManager, nullcontext

from voice_referee.language.messages import worded


def announce_loading() -> None:
    """A plain line, because a first download draws its own bar below it."""
    if sys.stderr.isatty():
        print(worded("cli.getting-ready"), file=sys.stderr)


def spinner(doing: str) -> AbstractContextManager[object]:
    from rich.console import Console

    console = Console(stderr=True)
    return console.status(doing) if console.is_terminal else nullcontext()
