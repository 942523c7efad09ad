"""Options that several commands share."""

import argparse

from voice_referee.cli.listening import add_engine_options
from voice_referee.session.settings import Settings

COMMON_GAME_OPTIONS = ("deck", "seed", "intro", "record")


def add_sound_options(parser: argparse.ArgumentParser, *, microphone: bool = True) -> None:
    """Those that `sound_settings` reads."""
    if microphone:
        parser.add_argument("--mic", metavar="NAME", help="a part of the microphone's name")
    else:
        parser.set_defaults(mic=None)
    parser.add_argument("--speaker", metavar="NAME", help="a part of the speaker's name")
    voice = parser.add_mutually_exclusive_group()
    voice.add_argument(
        "--natural-voice", action="store_true", help="speak with Piper (needs the piper extra)"
    )
    voice.add_argument("--mute", action="store_true", help="make no sound")
    add_engine_options(parser)


def sound_settings(args: argparse.Namespace) -> Settings:
    return Settings(args.engine, args.model, args.mic, args.speaker, args.mute, args.natural_voice)


def add_input_options(parser: argparse.ArgumentParser) -> None:
    """How a game in the terminal is heard and shown."""
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--audio", metavar="FILE", help="hear a recording, or - for raw PCM on standard input"
    )
    source.add_argument("--typed", action="store_true", help="type the stories, or pipe them in")
    parser.add_argument("--json", action="store_true", help="print events as JSON lines")
    parser.add_argument(
        "--no-screen", action="store_true", help="play by ear: the referee reads everything out"
    )
    add_sound_options(parser)


def add_game_options(parser: argparse.ArgumentParser) -> None:
    """What all games can be given. An option that is left out is None, so the game's default holds."""
    parser.add_argument("--deck", help="a built-in deck (seemannsgarn, crime, fairy-tale) or a deck file")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed repeats a game")
    _add_switch(parser, "--intro", "begin with the rules in 30 seconds")
    _add_switch(parser, "--record", "keep each telling's audio beside the saved game")


def _add_switch(parser: argparse.ArgumentParser, flag: str, meaning: str) -> None:
    parser.add_argument(flag, action="store_true", default=None, help=meaning)
