"""`voice-referee table`, which is also plain `voice-referee`."""

import argparse

from voice_referee.cli.options import add_sound_options
from voice_referee.terminal.progress import announce_loading

HIGHEST_PORT = 65_535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", metavar="A,B", default="", help="fill in the players")
    parser.add_argument("--deck", help="choose a built-in deck or a deck file")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed repeats a game")
    parser.add_argument("--audio", metavar="FILE", help="hear a recording instead of the microphone")
    parser.add_argument(
        "--port", type=_port, metavar="N", help="the port to listen on (default: 8642, if free)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_sound_options(parser)


def run(args: argparse.Namespace) -> int:
    announce_loading()

    from voice_referee.cli.table_loop import run_table

    run_table(args)
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"a port is a number up to {HIGHEST_PORT}")
    return int(text)
