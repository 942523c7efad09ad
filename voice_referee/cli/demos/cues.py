"""What goes with a demo's recording: the game's options, and the taps that no microphone can hear."""

from pathlib import Path
from typing import Any

from voice_referee.games.base import Frozen
from voice_referee.host.actions import Command

FOLDER = Path(__file__).parent


class Tap(Frozen):
    at: float
    """Seconds into the recording."""
    command: Command
    question: str | None = None
    """If set, it is tapped only when a question of this kind is open."""


class Cues(Frozen):
    options: dict[str, Any]
    phones: tuple[str, ...] = ()
    """The players who tap on phones of their own."""
    taps: tuple[Tap, ...] = ()


def recording_path(game: str) -> Path:
    return FOLDER / f"{game}.opus"


def cues_path(game: str) -> Path:
    return FOLDER / f"{game}.json"
