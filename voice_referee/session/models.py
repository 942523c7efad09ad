"""The models of one language. Each is loaded when it is first needed, and then kept."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from voice_referee.cards.model import Deck
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.engines import open_engine
from voice_referee.language.current import carried
from voice_referee.session.settings import Settings
from voice_referee.store import catalog, hub
from voice_referee.store.progress import OnProgress

# The matcher brings spaCy, a second's wait that neither a refusal nor the engine should share.
if TYPE_CHECKING:
    from voice_referee.judging.scoring.embeddings import Embedder
    from voice_referee.judging.scoring.matcher import Matcher

MOST_DECKS = 4


class Models:
    """`meanwhile` follows the careful model's download, if the settings say not to wait for it."""

    def __init__(self, settings: Settings, meanwhile: OnProgress | None = None) -> None:
        self._settings = settings
        self._meanwhile = None if settings.waits else meanwhile
        self._engines: dict[bool, Engine] = {}
        self._matcher = lru_cache(MOST_DECKS)(self._new_matcher)
        self._loader = ThreadPoolExecutor(1, "loading")

    def matcher(self, deck: Deck) -> "Matcher":
        hub.fetch(catalog.meaning_model())  # Here, where Ctrl-C can reach it.
        return self._loader.submit(carried(self._matcher), deck).result()

    def engine(self, *, live: bool) -> Engine:
        """It has heard nothing yet. `live` takes short strides."""
        if engine := self._engines.get(live):
            engine.reset()
            return engine
        settings = self._settings
        self._engines[live] = open_engine(
            settings.engine,
            model=settings.model,
            live=live,
            careful=settings.careful,
            meanwhile=self._meanwhile,
        )
        return self._engines[live]

    def both(
        self, deck: Deck, *, live: bool, on_progress: OnProgress = lambda progress: None
    ) -> "tuple[Future[Matcher], Engine]":
        """Loads them side by side. `on_progress` follows their downloads.

        Listening need not wait for the matcher: it is there before a first sentence has been said.
        """
        if live not in self._engines:
            self._fetch(on_progress)
        return self._loader.submit(carried(self._matcher), deck), self.engine(live=live)

    def _fetch(self, on_progress: OnProgress) -> None:
        # One after the other, so that each has the terminal's line, and here, where Ctrl-C can reach them.
        hub.fetch(catalog.meaning_model(), on_progress)
        if self._settings.engine == "whisper" and self._settings.model is None:
            hub.fetch(catalog.quick_whisper(), on_progress)

    @cached_property
    def _embedder(self) -> "Embedder":
        from voice_referee.judging.scoring.embeddings import Embedder

        return Embedder()

    def _new_matcher(self, deck: Deck) -> "Matcher":
        from voice_referee.judging.scoring.matcher import Matcher

        return Matcher(deck, self._embedder)
