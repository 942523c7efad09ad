"""`voice-referee demo`."""

import argparse

from voice_referee.cli.options import add_sound_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="GAME", help="fabula-rasa (the default), tale-weavers or polterfass"
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--json", action="store_true", help="print events as JSON lines, as fast as it can")
    where.add_argument(
        "--terminal", action="store_true", help="stay in the terminal, even if there is a browser"
    )
    add_sound_options(parser, microphone=False)


def run(args: argparse.Namespace) -> int:
    from voice_referee.cli.demos.player import play_demo

    play_demo(args)
    return 0
