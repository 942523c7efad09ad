"""Finds the drawing for a game's view."""

from collections.abc import Callable
from typing import Any

from rich.console import RenderableType

from voice_referee.games.fabula.state import FabulaView
from voice_referee.games.polterfass.view import TavernView
from voice_referee.games.practice import PracticeView
from voice_referee.games.tale_weavers.view import TaleView
from voice_referee.host.outputs import Snapshot
from voice_referee.terminal.views import fabula, polterfass, tale_weavers
from voice_referee.terminal.widgets import NameOf

DRAWINGS: dict[type, Callable[[Any, Snapshot, NameOf], RenderableType]] = {
    FabulaView: fabula.draw,
    PracticeView: fabula.draw_practice,
    TaleView: tale_weavers.draw,
    TavernView: polterfass.draw,
}


def draw_view(snapshot: Snapshot, name_of: NameOf) -> RenderableType:
    return DRAWINGS[type(snapshot.view)](snapshot.view, snapshot, name_of)
