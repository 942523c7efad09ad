"""The options that choose a recogniser."""

import argparse
from typing import TYPE_CHECKING

from voice_referee.hearing.engines import ENGINES, open_engine

if TYPE_CHECKING:
    from voice_referee.hearing.engine import Engine
    from voice_referee.store.progress import OnProgress


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--engine", choices=ENGINES, default=ENGINES[0], help="the recogniser (default: whisper)"
    )
    parser.add_argument(
        "--model", metavar="FOLDER", help="for Vosk: a model's folder, in models/ or anywhere"
    )


def engine_from(
    args: argparse.Namespace, *, live: bool, careful: bool = True, meanwhile: "OnProgress | None" = None
) -> "Engine":
    return open_engine(args.engine, model=args.model, live=live, careful=careful, meanwhile=meanwhile)
