"""`voice-referee doctor`: try everything that a game needs, and give the fix for what fails."""

import argparse

from voice_referee.cli.listening import add_engine_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mic", metavar="NAME", help="a part of the microphone's name")
    parser.add_argument("--speaker", metavar="NAME", help="a part of the speaker's name")
    parser.add_argument("--natural-voice", action="store_true", help="try Piper (needs the piper extra)")
    add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    from voice_referee.cli.checkup import Checkup

    return 0 if Checkup(args).run() else 1
