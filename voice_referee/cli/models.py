"""`voice-referee models`: fetch and list what the defaults use."""

import argparse
import shutil
from pathlib import Path

from voice_referee.terminal.text import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--to", type=Path, metavar="FOLDER", help="also copy them here, for an offline machine"
    )
    parser.add_argument("--demo", action="store_true", help="only the models that the demo needs")
    parser.add_argument("--list", action="store_true", help="only list them, and fetch nothing")


def run(args: argparse.Namespace) -> int:
    from voice_referee.store import catalog, hub

    for model in catalog.demo_models() if args.demo else catalog.default_models():
        folder = hub.find(model) if args.list else hub.fetch(model)
        if folder and args.to:
            folder = _copy(folder, args.to)
        print(f"{model.name}: {model.job} ({model.repository} at {model.revision[:7]})")
        print(f"  {_describe(folder) if folder else f'not fetched yet: {model.download_mb} MB to download'}")
    if not args.list:
        from voice_referee.cards.loading import load_deck
        from voice_referee.judging.scoring.matcher import Matcher

        Matcher(
            load_deck()
        )  # Stores the deck's vectors, so that the first game starts as quickly as any other.
    return 0


def _copy(folder: Path, target: Path) -> Path:
    from voice_referee.store import model_folders

    return model_folders.install(
        folder.name, lambda scratch: shutil.copytree(folder, scratch, dirs_exist_ok=True), target
    )


def _describe(folder: Path) -> str:
    megabytes = sum(file.stat().st_size for file in folder.iterdir()) / 1e6
    return one_line(f"{megabytes:.0f} MB in {folder}")
