"""Where models are kept. A model's folder is either whole or absent."""

import shutil
from collections.abc import Callable
from pathlib import Path

from voice_referee.errors import RefereeError
from voice_referee.paths import cache_folder


def model_folders() -> tuple[Path, ...]:
    """Where to look, in order: `models/` here, `models/` of a checkout, the user's cache."""
    return Path("models"), Path(__file__).parents[2] / "models", cache_folder() / "models"


def find(name: str) -> Path | None:
    return next((folder / name for folder in model_folders() if (folder / name).is_dir()), None)


def install(name: str, fill: Callable[[Path], object], shelf: Path | None = None) -> Path:
    """Have `fill` write a model into a scratch folder, which takes the model's name only once it is whole."""
    from filelock import FileLock

    shelf = shelf or cache_folder() / "models"
    target, scratch = shelf / name, shelf / f".{name}.partial"
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        with FileLock(shelf / f".{name}.lock"):
            if not target.is_dir():
                shutil.rmtree(scratch, ignore_errors=True)
                scratch.mkdir()
                fill(scratch)
                scratch.rename(target)
    except OSError as error:
        raise RefereeError(f"cannot store the model {name} in {shelf}: {error.strerror or error}") from error
    return target
