"""Fetching a model from the Hugging Face hub on first use."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from voice_referee.errors import RefereeError
from voice_referee.store import shelf
from voice_referee.store.catalog import HubModel

# Part of a converted model's folder name. Raise it when the graphs change, so that they are built again.
GRAPH_VERSION = 1


def folder_name(model: HubModel) -> str:
    name = f"{model.name}-{model.revision[:7]}"
    return f"{name}-v{GRAPH_VERSION}" if model.is_whisper else name


def fetch(model: HubModel) -> Path:
    """The model's folder. The network is touched only if no shelf holds it."""
    name = folder_name(model)
    return shelf.find(name) or shelf.install(name, lambda scratch: _fill(model, scratch))


def _fill(model: HubModel, scratch: Path) -> None:
    # Beside the scratch folder, so that finished files survive an interruption.
    downloads = scratch.with_suffix(".download")
    _download(model, downloads)
    if model.is_whisper:
        _convert(model, downloads, scratch)
    else:
        for file in model.files:
            shutil.move(downloads / file, scratch / Path(file).name)
    shutil.rmtree(downloads)


def _download(model: HubModel, folder: Path) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url, logging
    from huggingface_hub.errors import HfHubHTTPError

    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    try:
        # A download retries for half a minute. This fails at once when there is no network.
        address = hf_hub_url(model.repository, model.files[0], revision=model.revision)
        get_hf_file_metadata(address, token=False, timeout=constants.HF_HUB_ETAG_TIMEOUT)
        for file in model.files:
            hf_hub_download(model.repository, file, revision=model.revision, local_dir=folder, token=False)
    except Exception as error:  # The client raises the errors of whichever HTTP library it is built on.
        cause = getattr(error, "strerror", None) or "no network connection to huggingface.co"
        if isinstance(error, HfHubHTTPError):
            cause = f"huggingface.co refused with status {error.response.status_code}"
        raise RefereeError(
            f"cannot download the model {model.name} ({model.download_mb} MB): {cause}; "
            "try again online, or bring a models folder made by `voice-referee models --to models`"
        ) from error


def _convert(model: HubModel, source: Path, target: Path) -> None:
    print(f"Preparing {model.name} (once only)...", file=sys.stderr)
    # A child process gives its memory back.
    command = [sys.executable, "-m", "voice_referee.store.whisper_graph", str(source), str(target)]
    child = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if child.returncode:
        shutil.rmtree(source)
        cause = child.stderr.strip().rpartition("\n")[2] or "the conversion was stopped"
        raise RefereeError(f"cannot prepare the model {model.name}: {cause}")
