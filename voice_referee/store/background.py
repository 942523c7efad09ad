"""Fetching a model while a game goes on without it."""

import time
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from voice_referee.errors import NoConnection, RefereeError
from voice_referee.language.current import carried
from voice_referee.language.messages import worded
from voice_referee.store import hub
from voice_referee.store.catalog import HubModel
from voice_referee.store.progress import DownloadProgress, OnProgress

RETRY_SECONDS = 15.0


def fetch_meanwhile(model: HubModel, on_progress: OnProgress) -> Future[Path]:
    """The model's folder, done at once if it is there, and never if it cannot be had.

    The download ends with the process, and the next one carries on from there.
    """
    arrival: Future[Path] = Future()

    def keep_trying() -> None:
        while not arrival.done():
            try:
                arrival.set_result(hub.install(model, on_progress))
            except NoConnection:
                on_progress(DownloadProgress(model, "offline"))
                time.sleep(RETRY_SECONDS)
            except RefereeError as error:
                why = worded(f"{error.key}.sentence", **error.values)
                on_progress(DownloadProgress(model, "failed", detail=why))
                return
        on_progress(DownloadProgress(model, "ready"))

    if folder := hub.find(model):
        arrival.set_result(folder)
    else:
        Thread(target=carried(keep_trying), name="download", daemon=True).start()
    return arrival
