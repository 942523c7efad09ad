"""Fetching a model on first use, and again if it is found damaged."""

import atexit
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from voice_referee.errors import RefereeError
from voice_referee.language.messages import worded
from voice_referee.store import model_folders
from voice_referee.store.catalog import HubModel
from voice_referee.store.progress import DownloadProgress, OnProgress, progress_bar

# Part of a model's folder name. Raise it when what the folders hold changes, so that they are made again.
FOLDER_VERSION = 2


def folder_name(model: HubModel) -> str:
    return f"{model.name}-{model.revision[:7]}-v{FOLDER_VERSION}"


def find(model: HubModel) -> Path | None:
    return model_folders.find(folder_name(model))


def fetch(model: HubModel, on_progress: OnProgress = lambda progress: None) -> Path:
    """The model's folder. Only if there is no whole copy is the network touched, with a progress bar."""
    if folder := find(model):
        return folder
    with progress_bar(model) as show:

        def tell(progress: DownloadProgress) -> None:
            show(progress)
            on_progress(progress)

        return install(model, tell)


def install(model: HubModel, on_progress: OnProgress) -> Path:
    return model_folders.install(folder_name(model), partial(_fill, model, on_progress))


def _fill(model: HubModel, on_progress: OnProgress, scratch: Path) -> None:
    # Beside the scratch folder, so that it survives an interruption.
    downloads = scratch.with_name(f".{folder_name(model)}.download")
    _download(model, downloads, on_progress)
    if model.conversion:
        on_progress(DownloadProgress(model, "preparing"))
        _convert(model, downloads, scratch)
    else:
        for file in downloads.iterdir():
            file.rename(scratch / file.name)
    shutil.rmtree(downloads)


def _download(model: HubModel, folder: Path, on_progress: OnProgress) -> None:
    from voice_referee.store.download import download

    damage, shown = model_folders.damage(folder_name(model)), None

    def count(size: int) -> None:
        nonlocal shown
        if damage and shown is None:
            on_progress(DownloadProgress(model, "damaged", detail=str(damage)))
        if (percent := min(100, round(size / model.download_mb / 1e4))) != shown:
            shown = percent
            on_progress(DownloadProgress(model, "downloading", percent))

    try:
        download(model, folder, count)
    except RefereeError as error:
        key = "store.cannot-replace" if damage else "store.cannot-download"
        raise type(error)(key, file=damage, name=model.name, size=model.download_mb, cause=error) from error


def _convert(model: HubModel, source: Path, target: Path) -> None:
    # A child process gives its memory back, and can give way to a game that is being heard.
    module, *arguments = model.conversion
    command = [
        sys.executable,
        "-P",
        "-m",
        f"voice_referee.store.{module}",
        str(source),
        str(target),
        *arguments,
    ]
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    ) as child:
        atexit.register(child.kill)
        errors = child.communicate()[1].decode(errors="replace")
    if child.returncode:
        cause = errors.strip().rpartition("\n")[2] or worded("store.conversion-stopped")
        raise RefereeError("store.cannot-prepare", name=model.name, cause=cause)
