"""Where models are kept. A model's folder counts only while it is whole."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from voice_referee.errors import RefereeError
from voice_referee.language.faults import cause_of
from voice_referee.paths import cache_folder
from voice_referee.store import manifest

_MODELS_HERE = Path("models").absolute()  # Loading a Vosk model may change the current folder for a moment.


def search_path() -> tuple[Path, ...]:
    """Where to look, in order: `models/` here, `models/` of a checkout, the user's cache."""
    return _MODELS_HERE, Path(__file__).parents[2] / "models", cache_folder() / "models"


def copies(name: str) -> list[Path]:
    """Whole or not."""
    return [folder / name for folder in search_path() if (folder / name).is_dir()]


def find(name: str) -> Path | None:
    return next((folder for folder in copies(name) if not manifest.damaged_file(folder)), None)


def damage(name: str) -> Path | None:
    """A file that keeps a copy of the model from being used."""
    return next((folder / file for folder in copies(name) if (file := manifest.damaged_file(folder))), None)


def install(name: str, fill: Callable[[Path], object], parent: Path | None = None) -> Path:
    """Have `fill` write a model into a scratch folder, which takes the model's name only once it is whole."""
    from filelock import FileLock

    parent = parent or cache_folder() / "models"
    # The child of a killed process may still be writing to an earlier scratch folder.
    target, scratch = parent / name, parent / f".{name}.partial-{os.getpid()}"
    try:
        parent.mkdir(parents=True, exist_ok=True)
        with FileLock(parent / f".{name}.lock"):
            if manifest.damaged_file(target):
                for abandoned in parent.glob(f".{name}.partial*"):
                    shutil.rmtree(abandoned, ignore_errors=True)
                scratch.mkdir()
                fill(scratch)
                manifest.write(scratch)
                shutil.rmtree(target, ignore_errors=True)
                scratch.rename(target)
    except OSError as error:
        cause = cause_of(error)
        raise RefereeError("store.cannot-store", name=name, folder=parent, cause=cause) from error
    return target
