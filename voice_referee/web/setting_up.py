"""What the set-up page offers, and the game that it makes of the answers."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cache
from itertools import islice
from pathlib import Path

from voice_referee.cards.loading import BUILT_IN_DECKS, load_deck
from voice_referee.cards.model import Card
from voice_referee.cards.pictures import picture
from voice_referee.cards.review import notes_on
from voice_referee.discovery import games
from voice_referee.errors import RefereeError
from voice_referee.host.game import Game
from voice_referee.host.options import form_fields
from voice_referee.host.registry import deck_format_of, options_for, options_type_of, script_of, title_of
from voice_referee.host.saving.saved_games import saved_games
from voice_referee.language.messages import worded
from voice_referee.web import own_decks
from voice_referee.web.connection import Json
from voice_referee.web.faces import Faces

MOST_SAVED_GAMES = 6


@dataclass(frozen=True)
class Setup:
    """The fields are what the command line has filled in already."""

    players: tuple[str, ...] = ()
    deck: str | None = None
    seed: int | None = None
    language: str | None = None

    def games(self, faces: Faces) -> list[Json]:
        notes = cache(notes_on)  # Several games share a deck.
        return [
            {
                "id": game,
                "title": title_of(game),
                "blurb": worded(f"{game}.blurb"),
                "least": (script := script_of(game)).seats[0],
                "most": script.seats[-1],
                "options": [asdict(field) for field in form_fields(options_type_of(game))],
                "decks": [
                    {
                        "value": value,
                        "label": label,
                        "notes": notes(value, deck_format_of(game)),
                    }
                    for value, label in self._decks(game).items()
                ],
                "faces": {card.id: faces.of(card) for card in _usual_cards(game)},
            }
            for game in games()
        ]

    def saved(self) -> list[Json]:
        return [
            {
                "id": saved.id,
                "title": worded("web.cannot-open") if saved.problem else title_of(saved.game),
                "problem": saved.problem and saved.problem.replace(str(saved.path), worded("web.saved-file")),
                "players": saved.players,
                "when": saved.when.isoformat(timespec="minutes"),
                "finished": saved.finished,
            }
            for saved in islice(saved_games(), MOST_SAVED_GAMES)
        ]

    def new_game(self, game: str, players: tuple[str, ...], answers: Mapping[str, object]) -> Game:
        deck = answers.get("deck")
        if deck is not None and deck not in self._decks(game):
            raise RefereeError("web.unknown-deck")
        values = {**answers, "players": players, "seed": self.seed, "screen": True}
        values.pop("game", None)
        try:
            options = options_for(game, **values)
        except RefereeError as error:
            if error.key == "host.bad-option":  # The form shows titles, not the command line's names.
                fields = form_fields(options_type_of(game))
                titles = {each.name.replace("_", "-"): each.title for each in fields}
                error.values["name"] = titles.get(str(error.values["name"]), error.values["name"])
            raise
        return Game.new(options)

    def resume(self, saved_id: str) -> Game:
        for saved in saved_games():
            if saved.id == saved_id:
                game = Game.resume(saved.path)
                for card in game.deck.cards:
                    picture(card)  # Photos are shrunk now, and not as their cards turn up.
                return game
        raise RefereeError("web.saved-game-gone")

    def _decks(self, game: str) -> dict[str, str]:
        """Labels by name or path. The first is chosen to begin with."""
        given = {self.deck: Path(self.deck).stem} if self.deck else {}
        built_in = {"": worded("web.built-in-cards")}
        if usual := script_of(game).default_deck:
            built_in = {name: load_deck(name).name for name in (usual, *BUILT_IN_DECKS)}
        return given | built_in | {str(path): path.stem for path in own_decks.kept(game)}


def _usual_cards(game: str) -> tuple[Card, ...]:
    """The game's page may draw its emblem with them."""
    usual = script_of(game).default_deck
    return load_deck(usual).cards if usual else ()
