"""Running an engine over a source."""

import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue

from voice_referee.audio.frames import Frame
from voice_referee.audio.source import Source
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.words import Heard
from voice_referee.language.current import carried

# On Windows, Ctrl-C does not interrupt an endless wait.
WAKE_SECONDS = 0.2


def listen(
    source: Source,
    engine: Engine,
    on_audio: Callable[[Frame], None] = lambda frame: None,
    stopping: Callable[[], bool] = lambda: False,
) -> Generator[Heard, None, None]:
    """The one loop from audio to words. `on_audio` is shown each frame before it is heard.

    Once it is `stopping`, it still hears what has arrived by then.
    """
    is_last = False
    while not is_last and (frame := source.read()):
        is_last = stopping()
        on_audio(frame)
        engine.compare(frame.powers)
        yield engine.hear(frame.samples)
    yield engine.flush()


def listen_ahead(source: Source, engine: Engine) -> Generator[Heard, None, None]:
    """As `listen`, in a thread, so that hearing goes on while the caller thinks. Closes the source."""
    passes: SimpleQueue[Heard | Exception | None] = SimpleQueue()

    def work() -> None:
        try:
            for heard in listen(source, engine):
                passes.put(heard)
            passes.put(None)
        except Exception as error:
            passes.put(error)

    def results() -> Iterator[Heard | Exception | None]:
        while True:
            with suppress(Empty):
                yield passes.get(timeout=WAKE_SECONDS)

    worker = threading.Thread(target=carried(work), name="hearing")
    worker.start()
    try:
        for result in results():
            if isinstance(result, Exception):
                raise result
            if result is None:
                return
            yield result
    finally:
        source.close()
        worker.join()
