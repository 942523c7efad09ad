"""One game's history: its moves, saved as they are made, with undo and resume."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any
from uuid import uuid4

from pydantic import BaseModel, Field, TypeAdapter

from voice_referee.cards.loading import load_deck, with_known_words
from voice_referee.cards.model import Card, Deck
from voice_referee.errors import RefereeError
from voice_referee.host.options import GameOptions
from voice_referee.host.outputs import Passage
from voice_referee.host.registry import options_type_of, script_of
from voice_referee.host.saving import journal
from voice_referee.host.saving.journal import Header, Journal, MoveMade, Told, Undone
from voice_referee.host.script import Script, chance
from voice_referee.rules.base import Event, Move, Revealed, State, require
from voice_referee.rules.seats import check_count


@dataclass(frozen=True)
class Step:
    before: State
    move: Move
    automatic: bool
    events: Sequence[Event]


class Game:
    def __init__(
        self,
        options: GameOptions,
        deck: Deck,
        state: State,
        *,
        resumed: bool,
        script_type: type[Script[Any, Any]] | None = None,
    ) -> None:
        self.options = options
        self.deck = deck
        self.state = state
        self.resumed = resumed
        self.script_type: type[Script[Any, Any]] = script_type or script_of(options.game)
        self.steps: list[Step] = []
        self._cards = {card.id: card for card in deck.cards}
        self._told: list[Told] = []
        self._journal: Journal | None = None
        self._unsaved_id = uuid4().hex

    @classmethod
    def new(cls, options: GameOptions, *, save: bool = True, deck: Deck | None = None) -> "Game":
        script = script_of(options.game)
        if deck is None:
            deck = load_deck(options.deck or script.default_deck) if script.default_deck else Deck("", ())
        first = options.first or chance(options.seed, "first").choice(options.players)
        game = cls(options, deck, script.start(options, deck, first), resumed=False)
        if save:
            game._journal = Journal(journal.new_path(options.game), options.game)
            plain_options, state = options.model_dump(mode="json"), game.state.model_dump(mode="json")
            game._save(Header(format=journal.FORMAT, options=plain_options, deck=deck, state=state))
        return game

    @classmethod
    def resume(cls, path: Path, *, screen: bool = True) -> "Game":
        """`screen` is whether there is one now, whatever there was when the game was saved."""
        opened, header, entries = journal.open_journal(path)
        line = 1
        try:
            game = cls._before_any_move(header)
            any_move: Any = Annotated[game.script_type.move_type, Field(discriminator="move")]
            moves: TypeAdapter[Move] = TypeAdapter(any_move)
            for line, entry in entries.items():  # noqa: B007
                match entry:
                    case MoveMade():
                        game.play(moves.validate_python(entry.move), automatic=entry.automatic)
                    case Undone():
                        game._rewind(entry.kept)
                    case Told():
                        game.note(entry)
        except (RefereeError, LookupError, ValueError):
            raise journal.damaged(path, line) from None
        game._journal = opened
        game.options = game.options.model_copy(update={"screen": screen})
        return game

    @classmethod
    def _before_any_move(cls, header: Header) -> "Game":
        """The rules check each move, but they trust the state that they start from."""
        script = script_of(str(header.options["game"]))
        options = options_type_of(str(header.options["game"])).model_validate(header.options)
        state = script.state_type.model_validate(header.state)
        check_count(options.players, script.seats)
        for names in (options.players, [card.id for card in header.deck.cards]):
            require(all(names) and len(set(names)) == len(names), "Each needs a name of its own.")
        require(all(card.name.strip() for card in header.deck.cards), "A card needs a name.")
        require(script.is_start(state, options, header.deck), "No game starts like this.")
        return cls(options, header.deck, state, resumed=True)

    def again(self, **changes: object) -> "Game":
        """A new game with this one's deck and options, and those who are playing now."""
        options = self.options.model_copy(update={"players": self.state.players, "intro": False, **changes})
        return Game.new(options, save=self._journal is not None, deck=self.deck)

    def discard(self) -> None:
        if self.path:
            with suppress(OSError):
                self.path.unlink()
        self._journal = None

    @property
    def unsaved(self) -> bool:
        return self._journal is not None and self._journal.unsaved

    def save(self) -> None:
        """Write whatever the disk has refused so far, or raise OSError."""
        if self._journal and self.unsaved:
            self._journal.save()

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    @property
    def id(self) -> str:
        return self.path.stem if self.path else self._unsaved_id

    @property
    def last_move(self) -> Move | None:
        return next((step.move for step in reversed(self.steps) if not step.automatic), None)

    def card(self, card_id: str) -> Card:
        return self._cards.get(card_id) or with_known_words([Card.named(card_id)])[0]

    def play(self, move: Move, *, automatic: bool = False) -> Sequence[Event]:
        state, events = self.script_type.apply(self.state, move)
        if self._journal:
            self._save(
                MoveMade(move=move.model_dump(mode="json"), automatic=automatic, over=bool(state.winners))
            )
        self.steps.append(Step(self.state, move, automatic, events))
        self.state = state
        return events

    def undo(self) -> None:
        """Take back the last move of a player, with the automatic ones that followed it."""
        require(self.last_move, "There is nothing to undo.")
        kept = len(self.steps) - 1
        while self.steps[kept].automatic:
            kept -= 1
        self._save(Undone(kept=kept))
        self._rewind(kept)

    def note(self, told: Told) -> None:
        if told.after <= len(self.steps):
            self._save(told)
            self._told.append(told)

    def passages(self, outcome: Callable[[Sequence[Event]], str]) -> list[Passage]:
        stretches = [list(parts) for _, parts in groupby(self._told, key=lambda told: told.stretch)]
        ends = [parts[0].after for parts in stretches[1:]] + [len(self.steps)]
        passages = []
        for parts, end in zip(stretches, ends, strict=False):
            events = [event for step in self.steps[parts[0].after : end] for event in step.events]
            terms = tuple((event.card, event.term) for event in events if isinstance(event, Revealed))
            text = " ".join(part.text for part in parts if part.text)
            if text or terms or outcome(events):
                passages.append(
                    Passage(player=parts[0].player, text=text, terms=terms, outcome=outcome(events))
                )
        return passages

    def _rewind(self, kept: int) -> None:
        self.state = self.steps[kept].before
        del self.steps[kept:]
        while self._told and self._told[-1].after > kept:
            self._told.pop()

    def _save(self, line: BaseModel) -> None:
        if self._journal:
            self._journal.append(line)
            with suppress(OSError):  # Play goes on. The host sees `unsaved`, and tries again.
                self.save()
