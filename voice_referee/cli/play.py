"""`voice-referee play`."""

import argparse

from voice_referee.cli.game_options import add_own_options
from voice_referee.cli.options import COMMON_GAME_OPTIONS, add_game_options, add_input_options
from voice_referee.discovery import games
from voice_referee.host.registry import default_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="GAME", help=f"{', '.join(games())} (default: {default_game()})"
    )
    parser.add_argument(
        "--players", metavar="NAMES", help="clockwise, as in Aaron,Silke; else the referee asks"
    )
    parser.add_argument("--first", metavar="NAME", help="who starts (default: drawn by lot)")
    add_game_options(parser)
    parser.add_argument(
        "--resume",
        nargs="?",
        const="",
        metavar="SAVED",
        help="carry on with the latest unfinished game, or this one",
    )
    add_input_options(parser)
    parser.set_defaults(game_options=[*COMMON_GAME_OPTIONS, "first", *add_own_options(parser, games())])


def run(args: argparse.Namespace) -> int:
    from voice_referee.cli.terminal_game import play

    players = None if args.players is None else tuple(filter(str.strip, args.players.split(",")))
    return play(args, args.game, players, {name: getattr(args, name) for name in args.game_options})
