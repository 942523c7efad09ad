"""Finding, downloading and loading Vosk's models."""

import sys
from contextlib import chdir, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from voice_referee.audio.frames import SAMPLE_RATE
from voice_referee.errors import RefereeError
from voice_referee.language.folders import language_data
from voice_referee.language.messages import worded
from voice_referee.store import manifest, model_folders

DOWNLOADS = "https://alphacephei.com/vosk/models/"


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
        raise RefereeError("hearing.not-a-vosk-model", folder=folder) from error
    return model


def find_model(name_or_path: str | None) -> Path:
    """A folder by its path or its name in `models/`. With neither, the language's own, downloaded once."""
    own = language_data("hearing.toml")["vosk"]
    name = name_or_path or own["name"]
    path = Path(name).expanduser()
    # One that was unpacked by hand has no manifest to be checked against.
    unpacked = (folder for folder in model_folders.copies(name) if not (folder / manifest.NAME).exists())
    folder = path if path.is_dir() else model_folders.find(name) or next(unpacked, None)
    if not folder and name != own["name"]:
        raise RefereeError("hearing.no-vosk-model", name=repr(name))
    folder = folder or model_folders.install(name, partial(_download, name, own["hash"]))
    # Unpacking a zip often leaves the model one folder further down.
    return folder / folder.name if (folder / folder.name).is_dir() else folder


def _download(name: str, known_hash: str, scratch: Path) -> None:
    import pooch
    import requests

    address, archive = f"{DOWNLOADS}{name}.zip", scratch / "download.zip"
    pooch.get_logger().setLevel("WARNING")
    print(worded("hearing.downloading-vosk", name=name), file=sys.stderr)
    try:
        pooch.retrieve(
            address, known_hash, archive.name, scratch, pooch.Unzip(extract_dir="."), progressbar=True
        )
    except requests.HTTPError as error:
        raise RefereeError("hearing.vosk-refused", address=address) from error
    except (requests.ConnectionError, requests.Timeout) as error:
        raise RefereeError("hearing.vosk-offline", address=address) from error
    except (requests.RequestException, ValueError) as error:  # The latter for another hash.
        raise RefereeError("hearing.vosk-not-whole", address=address) from error
    archive.unlink()
