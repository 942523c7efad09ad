"""`voice-referee models`: fetch and list what the defaults use."""

import argparse
import shutil
from pathlib import Path

from voice_referee.cli.options import explained
from voice_referee.discovery import default_deck
from voice_referee.language.messages import worded
from voice_referee.session.settings import Settings
from voice_referee.terminal.text import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--to", type=Path, **explained("help.models-to"))
    parser.add_argument("--demo", action="store_true", help=worded("help.models-demo"))
    parser.add_argument("--list", action="store_true", help=worded("help.models-list"))


def run(args: argparse.Namespace) -> int:
    from voice_referee.store import catalog, hub

    for model in catalog.demo_models() if args.demo else catalog.default_models():
        folder = hub.find(model) if args.list else hub.fetch(model)
        if folder and args.to:
            folder = _copy(folder, args.to)
        origin = {"repository": model.repository, "revision": model.revision[:7]}
        print(worded("cli.model", name=model.name, job=model.job, **origin))
        print(f"  {_describe(folder) if folder else worded('cli.not-fetched', megabytes=model.download_mb)}")
    if not args.list:
        from voice_referee.cards.loading import load_deck
        from voice_referee.session.models import Models

        # Stores the deck's vectors, so that the first game starts as quickly as any other.
        Models(Settings()).matcher(load_deck(default_deck()))
    return 0


def _copy(folder: Path, target: Path) -> Path:
    from voice_referee.store import model_folders

    return model_folders.install(
        folder.name, lambda scratch: shutil.copytree(folder, scratch, dirs_exist_ok=True), target
    )


def _describe(folder: Path) -> str:
    megabytes = sum(file.stat().st_size for file in folder.iterdir()) / 1e6
    return one_line(worded("cli.fetched", megabytes=round(megabytes), folder=folder))
