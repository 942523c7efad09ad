"""A model's files from the Hugging Face hub. Its client would delete a partial file; this resumes it."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from huggingface_hub import constants, get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.utils import hf_raise_for_status  # type: ignore[attr-defined]

from voice_referee.errors import NoConnection, RefereeError
from voice_referee.language.faults import cause_of
from voice_referee.store.catalog import HubModel

PARTIAL_CONTENT = 206
TRY_LATER = (429, 500, 502, 503, 504)
SHA256_DIGITS = 64
"""The hub's tag for a large file is its SHA-256."""


def download(model: HubModel, folder: Path, on_bytes: Callable[[int], None]) -> None:
    """Completes whatever `folder` holds already. `on_bytes` is told how much of the model is there."""
    folder.mkdir(exist_ok=True)
    finished = 0

    def count(size: int) -> None:
        on_bytes(finished + size)

    try:
        for file in model.files:
            address = hf_hub_url(model.repository, file, revision=model.revision)
            path = folder / Path(file).name
            _complete(address, path, count)
            finished += path.stat().st_size
    except RefereeError:
        raise
    except HfHubHTTPError as error:
        kind = NoConnection if error.response.status_code in TRY_LATER else RefereeError
        raise kind("store.refused", status=error.response.status_code) from error
    except OfflineModeIsEnabled as error:
        raise RefereeError("store.set-offline") from error
    except OSError as error:
        raise RefereeError("store.system-error", cause=cause_of(error)) from error
    except Exception as error:  # The client raises the errors of whichever HTTP library it is built on.
        raise NoConnection("store.no-connection") from error


def _complete(address: str, path: Path, on_bytes: Callable[[int], None]) -> None:
    stated = get_hf_file_metadata(address, token=False, timeout=constants.HF_HUB_ETAG_TIMEOUT)
    path.touch()
    while (before := path.stat().st_size) < (stated.size or 1):
        try:
            _append(address, path, before, on_bytes)
            break
        except Exception:
            if (
                path.stat().st_size <= before
            ):  # A connection that only drops now and then is worth another try.
                raise
    if stated.size not in (None, path.stat().st_size) or not _has_tag(path, stated.etag or ""):
        path.unlink()
        raise RefereeError("store.not-whole", file=path.name)


def _append(address: str, path: Path, start: int, on_bytes: Callable[[int], None]) -> None:
    headers = {"Range": f"bytes={start}-", "Accept-Encoding": "identity"}  # not a message
    with get_session().stream(
        "GET", address, headers=headers, follow_redirects=True, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT
    ) as response:
        hf_raise_for_status(response)
        with path.open("ab" if response.status_code == PARTIAL_CONTENT else "wb") as file:
            for block in response.iter_bytes():
                file.write(block)
                on_bytes(file.tell())


def _has_tag(path: Path, tag: str) -> bool:
    with path.open("rb") as file:
        return len(tag) != SHA256_DIGITS or hashlib.file_digest(file, "sha256").hexdigest() == tag
