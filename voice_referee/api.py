"""Judging a text or a recording from Python. docs/interfaces.md describes it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from voice_referee.audio.source import Source
from voice_referee.cards.entries import MAX_NAME_LENGTH
from voice_referee.cards.loading import find_cards, language_of, load_deck
from voice_referee.discovery import default_deck
from voice_referee.errors import RefereeError
from voice_referee.judging.findings import Foul, MistakeKind, Reveal
from voice_referee.judging.ordered.verdict import Verdict
from voice_referee.language.current import DEFAULT_LANGUAGE, speaking
from voice_referee.language_names import checked_language
from voice_referee.session.models import Models
from voice_referee.session.settings import Settings
from voice_referee.session.single_telling import SingleTelling

__all__ = ["Foul", "MistakeKind", "Referee", "RefereeError", "Reveal", "Verdict"]  # not a message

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
        deck: str | Path | None = None,
        *,
        language: str | None = None,
        engine: str = "whisper",
        model: str | None = None,
        on_listening: Callable[[], object] = _nothing,
        on_reveal: Callable[[Reveal], object] = _nothing,
    ) -> None:
        self.language = checked_language(language) if language else language_of(deck) or DEFAULT_LANGUAGE
        with speaking(self.language):
            self._deck = load_deck(default_deck() if deck is None else deck)
        self._models = Models(Settings(engine, model))
        self._on_listening = on_listening
        self._on_reveal = on_reveal

    def judge_text(self, text: str, pile: Sequence[str], removed: Sequence[str] = ()) -> Verdict:
        with speaking(self.language):
            if len(text) > MOST_CHARACTERS:
                raise RefereeError("judge.text-too-long", length=len(text), most=MOST_CHARACTERS)
            return self._telling(pile, removed).typed(text)

    def judge_recording(self, path: str | Path, pile: Sequence[str], removed: Sequence[str] = ()) -> Verdict:
        with speaking(self.language):
            return self._telling(pile, removed).recorded(path)

    def judge_live(
        self, open_source: Callable[[], Source], pile: Sequence[str], removed: Sequence[str] = ()
    ) -> Verdict:
        """`open_source` is called once the models are ready."""
        with speaking(self.language):
            return self._telling(pile, removed).live(open_source)

    def _telling(self, pile: Sequence[str], removed: Sequence[str]) -> SingleTelling:
        if isinstance(pile, str) or isinstance(removed, str):
            raise RefereeError("judge.cards-as-string")
        names = [*pile, *removed]
        if not pile:
            raise RefereeError("judge.empty-pile")
        if len(names) > MOST_CARDS:
            raise RefereeError("judge.too-many-cards", count=len(names), most=MOST_CARDS)
        if max(map(len, names)) > MAX_NAME_LENGTH:
            raise RefereeError("judge.name-too-long", most=MAX_NAME_LENGTH)
        cards = find_cards(self._deck, names)
        parts = cards[: len(pile)], cards[len(pile) :]
        return SingleTelling(self._models, self._deck, *parts, self._on_listening, self._on_reveal)
