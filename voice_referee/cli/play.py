"""`voice-referee play`."""

import argparse

from voice_referee.cli.game_options import add_own_options
from voice_referee.cli.options import COMMON_GAME_OPTIONS, add_game_options, add_input_options, explained
from voice_referee.discovery import games
from voice_referee.host.registry import default_game
from voice_referee.language.messages import worded


def add_arguments(parser: argparse.ArgumentParser) -> None:
    meaning = worded("help.game", games=", ".join(games()), usual=default_game())
    parser.add_argument("game", nargs="?", metavar=worded("help.game.value"), help=meaning)
    parser.add_argument("--players", **explained("help.play-players"))
    parser.add_argument("--first", **explained("help.play-first"))
    add_game_options(parser)
    parser.add_argument("--resume", nargs="?", const="", **explained("help.play-resume"))
    add_input_options(parser)
    parser.set_defaults(game_options=[*COMMON_GAME_OPTIONS, "first", *add_own_options(parser, games())])


def run(args: argparse.Namespace) -> int:
    from voice_referee.cli.playing import play

    players = None if args.players is None else tuple(filter(str.strip, args.players.split(",")))
    return play(args, args.game, players, {name: getattr(args, name) for name in args.game_options})
