"""Judging a text or a recording from Python. docs/interfaces.md describes it."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from voice_referee.audio.files import Recording
from voice_referee.audio.source import Source
from voice_referee.cards.entries import MAX_NAME_LENGTH
from voice_referee.cards.loading import DEFAULT_DECK, find_cards, load_deck
from voice_referee.cards.model import Card
from voice_referee.errors import RefereeError
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.engines import open_engine
from voice_referee.hearing.listening import listen, listen_ahead
from voice_referee.hearing.words import Heard, typed_words
from voice_referee.judging.findings import Foul, MistakeKind, Reveal
from voice_referee.judging.ordered.verdict import Verdict, reach_verdict

# Importing spaCy takes over a second, which bad input should not have to wait for.
if TYPE_CHECKING:
    from voice_referee.judging.ordered.telling import Telling
    from voice_referee.judging.scoring.matcher import Matcher

__all__ = ["Foul", "MistakeKind", "Referee", "RefereeError", "Reveal", "Verdict"]

MOST_CHARACTERS = 20_000
MOST_CARDS = 200


def _nothing(*_: object) -> None:
    pass


class Referee:
    """Keeps the models loaded between tellings. Use it from one thread at a time.

    `on_listening` is called when a telling's models are ready, and `on_reveal` as each card flips.
    """

    def __init__(
        self,
        deck: str | Path = DEFAULT_DECK,
        *,
        engine: str = "whisper",
        model: str | None = None,
        on_listening: Callable[[], object] = _nothing,
        on_reveal: Callable[[Reveal], object] = _nothing,
    ) -> None:
        self._deck = load_deck(deck)
        self._open_engine = partial(open_engine, engine, model=model)
        self._on_listening = on_listening
        self._on_reveal = on_reveal

    def judge_text(self, text: str, pile: Sequence[str], removed: Sequence[str] = ()) -> Verdict:
        if len(text) > MOST_CHARACTERS:
            raise RefereeError(f"the text has {len(text):,} characters; the limit is {MOST_CHARACTERS:,}")
        telling = self._telling(*self._cards(pile, removed), None)
        self._on_listening()
        return reach_verdict(telling, [Heard(typed_words(text), until=len(text))], self._on_reveal)

    def judge_recording(self, path: str | Path, pile: Sequence[str], removed: Sequence[str] = ()) -> Verdict:
        cards = self._cards(pile, removed)
        with Recording(path) as recording:
            engine = self._replay_engine
            engine.reset()
            telling = self._telling(*cards, engine)
            self._on_listening()
            return reach_verdict(telling, listen(recording, engine), self._on_reveal)

    def judge_live(
        self, open_source: Callable[[], Source], pile: Sequence[str], removed: Sequence[str] = ()
    ) -> Verdict:
        """`open_source` is called once the models are ready."""
        cards = self._cards(pile, removed)
        engine = self._open_engine(live=True)
        telling = self._telling(*cards, engine)
        with closing(open_source()) as source, closing(listen_ahead(source, engine)) as hearing:
            self._on_listening()
            return reach_verdict(telling, hearing, self._on_reveal)

    @cached_property
    def _matcher(self) -> "Matcher":
        from voice_referee.judging.scoring.matcher import Matcher

        return Matcher(self._deck)

    @cached_property
    def _replay_engine(self) -> Engine:
        return self._open_engine(live=False)

    def _cards(self, pile: Sequence[str], removed: Sequence[str]) -> tuple[Sequence[Card], Sequence[Card]]:
        if isinstance(pile, str) or isinstance(removed, str):
            raise RefereeError("the pile and the removed cards must be lists of cards, not one string")
        names = [*pile, *removed]
        if not pile:
            raise RefereeError("the pile is empty")
        if len(names) > MOST_CARDS:
            raise RefereeError(f"there are {len(names):,} cards; the limit is {MOST_CARDS}")
        if max(map(len, names)) > MAX_NAME_LENGTH:
            raise RefereeError(f"a card's name is longer than the limit of {MAX_NAME_LENGTH} characters")
        cards = find_cards(self._deck, names)
        return cards[: len(pile)], cards[len(pile) :]

    def _telling(self, pile: Sequence[Card], removed: Sequence[Card], engine: Engine | None) -> "Telling":
        from voice_referee.judging.ordered.telling import Telling

        telling = Telling(self._matcher, pile, removed, ear=engine)
        if engine:
            engine.expect(telling.expected_terms())
        return telling
