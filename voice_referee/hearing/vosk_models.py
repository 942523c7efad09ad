"""Finding, downloading and loading Vosk's models."""

import sys
from contextlib import chdir, nullcontext
from pathlib import Path
from typing import Any

from voice_referee.audio.frames import SAMPLE_RATE
from voice_referee.errors import RefereeError
from voice_referee.store import manifest, model_folders

ENGLISH = "vosk-model-small-en-us-0.15"
DOWNLOADS = "https://alphacephei.com/vosk/models/"
ENGLISH_HASH = "md5:09ab50ccd62b674cbaa231b825f9c1cb"
"""As its makers state it in `model-list.json` there."""


def load_model(name_or_path: str | None) -> Any:
    import vosk

    folder = find_model(name_or_path)
    vosk.SetLogLevel(-3)  # Below errors, which we report ourselves.
    try:
        # On Windows it cannot open a path that is not ASCII, as under a user's name, but it can open ".".
        is_plain = str(folder).isascii()
        with nullcontext() if is_plain else chdir(folder):
            model = vosk.Model(str(folder) if is_plain else ".")
        vosk.KaldiRecognizer(model, SAMPLE_RATE)  # A cut-off graph shows only now.
    except Exception as error:  # Vosk raises the bare class.
        raise RefereeError(f"Vosk cannot load {folder}: it is not a whole Vosk model") from error
    return model


def find_model(name_or_path: str | None) -> Path:
    """A folder by its path or its name in `models/`. With neither, the English model, downloaded once."""
    name = name_or_path or ENGLISH
    path = Path(name).expanduser()
    # One that was unpacked by hand has no manifest to be checked against.
    unpacked = (folder for folder in model_folders.copies(name) if not (folder / manifest.NAME).exists())
    folder = path if path.is_dir() else model_folders.find(name) or next(unpacked, None)
    if folder:
        # Unpacking a zip often leaves the model one folder further down.
        return folder / folder.name if (folder / folder.name).is_dir() else folder
    if name != ENGLISH:
        raise RefereeError(
            f"there is no Vosk model {name!r}: give an unpacked folder, or its name in models/"
        )
    return model_folders.install(ENGLISH, _download_english)


def _download_english(scratch: Path) -> None:
    import pooch
    import requests

    address, archive = f"{DOWNLOADS}{ENGLISH}.zip", scratch / "download.zip"
    pooch.get_logger().setLevel("WARNING")
    print(f"Downloading {ENGLISH} (once only)...", file=sys.stderr)
    try:
        pooch.retrieve(
            address, ENGLISH_HASH, archive.name, scratch, pooch.Unzip(extract_dir="."), progressbar=True
        )
    except (requests.RequestException, ValueError) as error:  # The latter for another hash.
        if isinstance(error, requests.HTTPError):
            cause = "the server refused it"
        elif isinstance(error, requests.ConnectionError | requests.Timeout):
            cause = "no network connection"
        else:
            cause = "it did not arrive whole"
        raise RefereeError(
            f"cannot download the Vosk model: {cause}; try again, or unpack {address} into models/"
        ) from error
    archive.unlink()
    for part in list((scratch / ENGLISH).iterdir()):
        part.rename(scratch / part.name)
    (scratch / ENGLISH).rmdir()
