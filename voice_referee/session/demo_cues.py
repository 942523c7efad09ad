"""What goes with a demo's recording: the game's options, and the taps that no microphone can hear."""

from pathlib import Path
from typing import Any

from voice_referee.discovery import games
from voice_referee.host.registry import folder_of
from voice_referee.language.current import DEFAULT_LANGUAGE, FOLDER, language
from voice_referee.rules.actions import Command
from voice_referee.rules.base import Frozen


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
    return cues_path(game).with_suffix(".opus")


def cues_path(game: str) -> Path:
    """A game brings its demo in the default language. Any other language keeps its own."""
    if language() == DEFAULT_LANGUAGE:
        return folder_of(game) / "demo.json"
    return FOLDER / language() / "demos" / f"{game}.json"


def games_with_a_demo() -> list[str]:
    return sorted(game for game in games() if cues_path(game).is_file())
