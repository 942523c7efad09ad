"""How a game is set up. The command line, the set-up page and the journal all use these models."""

import secrets
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field, field_validator

from voice_referee.language.current import DEFAULT_LANGUAGE
from voice_referee.language.messages import worded
from voice_referee.rules.base import Frozen


class GameOptions(Frozen):
    """What every game has. A game's `OPTIONS` adds its own fields, each with a message's key as its title."""

    game: str
    players: tuple[str, ...]
    first: str | None = None
    seed: int = Field(default_factory=lambda: secrets.randbelow(10**9))
    deck: str | None = None
    language: str = DEFAULT_LANGUAGE
    intro: bool = Field(False, title="host.option-intro")
    screen: bool = True
    record: bool = Field(False, title="host.option-record")

    @field_validator("players")
    @classmethod
    def _tidy_names(cls, players: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(" ".join(name.split()) for name in players)


@dataclass(frozen=True)
class OptionField:
    """An option as a form or a command line needs to know it."""

    name: str
    title: str
    description: str
    default: Any
    kind: Literal["flag", "choice", "number"]
    choices: list[Any] | None
    least: float | None
    most: float | None


def own_fields(options: type[GameOptions]) -> list[OptionField]:
    return _fields(options, [name for name in options.model_fields if name not in GameOptions.model_fields])


def form_fields(options: type[GameOptions]) -> list[OptionField]:
    intro, record = _fields(options, ["intro", "record"])
    return [intro, *own_fields(options), record]


def _fields(options: type[GameOptions], names: list[str]) -> list[OptionField]:
    properties, fields = options.model_json_schema()["properties"], []
    for name in names:
        described = properties[name]
        schema = described.get("anyOf", [described])[0]
        fields.append(
            OptionField(
                name,
                worded(described["title"]),
                worded(f"{described['title']}.description"),
                described.get("default"),
                "choice" if "enum" in schema else "flag" if schema["type"] == "boolean" else "number",
                schema.get("enum"),
                schema.get("minimum"),
                schema.get("maximum"),
            )
        )
    return fields
