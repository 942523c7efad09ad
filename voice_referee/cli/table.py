"""`voice-referee table`, which is also plain `voice-referee`."""

import argparse

from voice_referee.cli.options import add_sound_options, explained, sound_settings
from voice_referee.language.messages import worded
from voice_referee.terminal.progress import announce_loading

HIGHEST_PORT = 65_535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", default="", **explained("help.table-players"))
    parser.add_argument("--deck", metavar=worded("deck.value-deck"), help=worded("help.table-deck"))
    parser.add_argument("--seed", type=int, **explained("help.seed"))
    parser.add_argument("--audio", **explained("help.table-audio"))
    parser.add_argument("--port", type=_port, **explained("help.table-port"))
    parser.add_argument("--no-browser", action="store_true", help=worded("help.table-no-browser"))
    add_sound_options(parser)


def run(args: argparse.Namespace) -> int:
    announce_loading()

    from voice_referee.session.table_loop import run_table
    from voice_referee.web.setting_up import Setup

    setup = Setup(tuple(filter(str.strip, args.players.split(","))), args.deck, args.seed, args.language)
    run_table(sound_settings(args), setup, audio=args.audio, port=args.port, browser=not args.no_browser)
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(worded("cli.bad-port", highest=HIGHEST_PORT))
    return int(text)
