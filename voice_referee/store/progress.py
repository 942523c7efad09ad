"""How far a model has got, and showing that to someone who waits at a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from voice_referee.store.catalog import HubModel


@dataclass(frozen=True)
class DownloadProgress:
    model: HubModel
    stage: Literal["damaged", "downloading", "preparing", "ready", "offline", "failed"]
    percent: int = 0
    detail: str = ""
    """The damaged file, or why it failed."""

    def __str__(self) -> str:
        name = self.model.name
        return {
            "damaged": f"{self.detail} is damaged, so {name} is fetched again.",
            "downloading": f"Downloading {name}: {self.percent}% of {self.model.download_mb} MB.",
            "preparing": f"Preparing {name} (once only).",
            "ready": f"{name} is ready.",
            "offline": f"Waiting for a network to download {name}.",
            "failed": f"{self.detail[:1].upper()}{self.detail[1:]}.",
        }[self.stage]


OnProgress = Callable[[DownloadProgress], None]


@contextmanager
def progress_bar(model: HubModel) -> Iterator[OnProgress]:
    """On standard error. Pipes and logs get no bar."""
    from tqdm import tqdm

    title, shape = f"Downloading {model.name} ({model.download_mb} MB)", "{l_bar}{bar}| {remaining} left"
    with tqdm(
        desc=title, total=100, bar_format=shape, disable=None, delay=0.01, mininterval=0, leave=False
    ) as bar:

        def show(progress: DownloadProgress) -> None:
            if progress.stage == "downloading":
                bar.update(progress.percent - bar.n)
            else:
                bar.clear()
                print(progress, file=sys.stderr)

        yield show
