"""A kit holds all that one table may say in a game."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from benchmarks.cases import material
from voice_referee.games.fabula_rasa.rules.state import FabulaState


@dataclass(frozen=True)
class CardLines:
    id: str
    first: str
    again: list[str]
    plain: str
    vague: str
    chatter: str
    aside: str


@dataclass(frozen=True)
class Kit:
    name: str
    deck: str
    players: tuple[str, ...]
    cards: dict[str, CardLines]
    """In the order in which they are drawn."""
    talk: dict[str, list[str]]

    def start(self) -> FabulaState:
        return FabulaState(players=self.players, teller=self.players[0], stock=tuple(self.cards))


def read_kit(path: Path) -> Kit:
    kit = tomllib.loads(path.read_text("utf-8"))
    cards = {card["id"]: CardLines(**card) for card in kit["card"]}
    return Kit(path.stem, kit["deck"], tuple(kit["players"]), cards, kit["talk"])


def kits(split: str) -> list[Kit]:
    return [read_kit(path) for path in sorted(material("games", split).glob("*.toml"))]
