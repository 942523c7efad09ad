"""`voice-referee practice`."""

import argparse

from voice_referee.cli.options import add_game_options, add_input_options

GAME_OPTIONS = ("deck", "seed", "intro", "record")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--player", default="Sailor", metavar="NAME", help="whose personal best it is")
    add_game_options(parser)
    add_input_options(parser)
    parser.set_defaults(resume=None)


def run(args: argparse.Namespace) -> int:
    from voice_referee.cli.terminal_game import play

    return play(args, "practice", (args.player,), {name: getattr(args, name) for name in GAME_OPTIONS})
