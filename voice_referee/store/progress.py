"""How far a model has got, and showing that to someone who waits at a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from voice_referee.language.messages import worded
from voice_referee.store.catalog import HubModel


@dataclass(frozen=True)
class DownloadProgress:
    model: HubModel
    stage: Literal["damaged", "downloading", "preparing", "ready", "offline", "failed"]
    percent: int = 0
    detail: str = ""
    """The damaged file, or why it failed."""

    def __str__(self) -> str:
        return worded(
            f"store.stage-{self.stage}",
            name=self.model.name,
            size=self.model.download_mb,
            percent=self.percent,
            detail=self.detail,
        )


OnProgress = Callable[[DownloadProgress], None]


@contextmanager
def progress_bar(model: HubModel) -> Iterator[OnProgress]:
    """On standard error. Pipes and logs get no bar."""
    from tqdm import tqdm

    title = worded("store.bar-title", name=model.name, size=model.download_mb)
    shape = "{l_bar}{bar}| " + worded("store.bar-remaining", time="{remaining}")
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
