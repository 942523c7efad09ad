"""`voice-referee demo`."""

import argparse

from voice_referee.cli.demo_cues import games_with_a_demo
from voice_referee.cli.options import add_sound_options
from voice_referee.host.registry import default_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        metavar="GAME",
        help=f"{', '.join(games_with_a_demo())} (default: {default_game()})",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--json", action="store_true", help="print events as JSON lines, as fast as it can")
    where.add_argument(
        "--terminal", action="store_true", help="stay in the terminal, even if there is a browser"
    )
    add_sound_options(parser, microphone=False)


def run(args: argparse.Namespace) -> int:
    from voice_referee.cli.demo_player import play_demo

    play_demo(args)
    return 0
