"""`voice-referee practice`."""

import argparse

from voice_referee.cli.options import COMMON_GAME_OPTIONS, add_game_options, add_input_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--player", default="Sailor", metavar="NAME", help="whose personal best it is")
    add_game_options(parser)
    add_input_options(parser)
    parser.set_defaults(resume=None)


def run(args: argparse.Namespace) -> int:
    from voice_referee.cli.terminal_game import play

    return play(args, "practice", (args.player,), {name: getattr(args, name) for name in COMMON_GAME_OPTIONS})
