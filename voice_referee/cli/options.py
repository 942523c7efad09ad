"""Options that several commands share."""

import argparse
from typing import Any

from voice_referee.discovery import default_deck
from voice_referee.hearing.engines import ENGINES
from voice_referee.language.folders import folders
from voice_referee.language.messages import worded
from voice_referee.session.settings import Settings

COMMON_GAME_OPTIONS = ("deck", "seed", "intro", "record")


def explained(key: str) -> dict[str, Any]:
    """The help of an option that takes a value, and what that value is called."""
    return {"help": worded(key), "metavar": worded(f"{key}.value")}


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    usual = ENGINES[0]
    parser.add_argument("--engine", choices=ENGINES, default=usual, help=worded("help.engine", usual=usual))
    parser.add_argument("--model", **explained("help.model"))


def add_sound_options(parser: argparse.ArgumentParser, *, microphone: bool = True) -> None:
    """Those that `sound_settings` reads."""
    if microphone:
        parser.add_argument("--mic", **explained("help.mic"))
    else:
        parser.set_defaults(mic=None)
    parser.add_argument("--speaker", **explained("help.speaker"))
    voice = parser.add_mutually_exclusive_group()
    voice.add_argument("--natural-voice", action="store_true", help=worded("help.natural-voice"))
    voice.add_argument("--mute", action="store_true", help=worded("help.mute"))
    add_engine_options(parser)


def sound_settings(args: argparse.Namespace) -> Settings:
    return Settings(args.engine, args.model, args.mic, args.speaker, args.mute, args.natural_voice)


def add_input_options(parser: argparse.ArgumentParser) -> None:
    """How a game in the terminal is heard and shown."""
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--audio", **explained("help.audio"))
    source.add_argument("--typed", action="store_true", help=worded("help.typed"))
    parser.add_argument("--json", action="store_true", help=worded("help.json"))
    parser.add_argument("--no-screen", action="store_true", help=worded("help.no-screen"))
    add_sound_options(parser)


def add_game_options(parser: argparse.ArgumentParser) -> None:
    """What all games can be given. An option that is left out is None, so the game's default holds."""
    parser.add_argument(
        "--deck",
        metavar=worded("deck.value-deck"),
        help=worded("help.game-deck", decks=", ".join(_built_in_decks())),
    )
    parser.add_argument("--seed", type=int, **explained("help.seed"))
    parser.add_argument("--intro", action="store_true", default=None, help=worded("help.intro"))
    parser.add_argument("--record", action="store_true", default=None, help=worded("help.record"))


def _built_in_decks() -> list[str]:
    """By their files, the default first. The code that reads them is too slow to import for `--help`."""
    names = (path.stem for path in next(folders()).glob("decks/*.toml"))
    return sorted(names, key=lambda name: (name != default_deck(), name))
