"""The options that choose a recogniser."""

import argparse

from voice_referee.hearing.engines import ENGINES


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--engine", choices=ENGINES, default=ENGINES[0], help="the recogniser (default: whisper)"
    )
    parser.add_argument(
        "--model", metavar="FOLDER", help="for Vosk: a model's folder, in models/ or anywhere"
    )
