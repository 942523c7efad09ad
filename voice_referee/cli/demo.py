"""`voice-referee demo`."""

import argparse

from voice_referee.cli.options import add_sound_options, sound_settings
from voice_referee.host.registry import default_game
from voice_referee.language.messages import worded
from voice_referee.session.demo_cues import games_with_a_demo


def add_arguments(parser: argparse.ArgumentParser) -> None:
    meaning = worded("help.game", games=", ".join(games_with_a_demo()), usual=default_game())
    parser.add_argument("game", nargs="?", metavar=worded("help.game.value"), help=meaning)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--json", action="store_true", help=worded("help.demo-json"))
    where.add_argument("--terminal", action="store_true", help=worded("help.demo-terminal"))
    add_sound_options(parser, microphone=False)


def run(args: argparse.Namespace) -> int:
    from voice_referee.session.demo_player import play_demo

    play_demo(args.game or default_game(), sound_settings(args), as_json=args.json, in_terminal=args.terminal)
    return 0
