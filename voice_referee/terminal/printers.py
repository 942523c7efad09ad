"""A game as scrolling lines, where there is no full screen."""

import json
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from voice_referee.host.outputs import Say
from voice_referee.language.messages import worded
from voice_referee.rules.base import Event, Revealed, Winner
from voice_referee.terminal.text import one_line

if TYPE_CHECKING:
    from voice_referee.host.host import Host


class JsonPrinter:
    """The winner is the last line, whatever the table does afterwards."""

    def __init__(self) -> None:
        self._over = False

    def __call__(self, event: Event) -> None:
        if not self._over:
            _print_whole(json.dumps(event.model_dump(mode="json")))
        self._over = self._over or isinstance(event, Winner)


def with_names(show: Callable[[Event], None], host: "Host") -> Callable[[Event], None]:
    """Plain lines call the game's cards by their names. JSON keeps their ids."""
    # In a game with no deck of motifs, a card is the phrase that stands on it.
    if show is print_plainly and host.game.deck.cards:
        return partial(print_plainly, name_of=lambda card: host.card(card).name)
    return show


def print_plainly(event: Event, name_of: Callable[[str], str] = str) -> None:
    match event:
        case Say(text=text) if text:
            line = text
        case Revealed(term=term):
            card = name_of(event.card)
            line = f"  + {card}" + (f' ("{term}")' if term and term.casefold() != card.casefold() else "")
        case Winner(scores=scores):
            line = score_line(scores)
        case _:
            return
    _print_whole(one_line(line))


def _print_whole(line: str) -> None:
    """In one write with its line end, because two threads print."""
    print(f"{line}\n", end="", flush=True)


def score_line(scores: dict[str, int]) -> str:
    ranked = sorted(scores.items(), key=lambda item: -item[1])
    return worded("terminal.score", scores=", ".join(f"{player} {score}" for player, score in ranked))
