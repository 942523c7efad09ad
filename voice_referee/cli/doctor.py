"""`voice-referee doctor`: try everything that a game needs, and give the fix for what fails."""

import argparse

from voice_referee.cli.options import add_engine_options, explained, sound_settings
from voice_referee.language.messages import worded


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mic", **explained("help.mic"))
    parser.add_argument("--speaker", **explained("help.speaker"))
    parser.add_argument("--natural-voice", action="store_true", help=worded("help.doctor-natural-voice"))
    parser.set_defaults(mute=False)
    add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    from voice_referee.session.checkup import Checkup

    return 0 if Checkup(sound_settings(args)).run() else 1
