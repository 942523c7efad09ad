"""Drawing, discarding and reshuffling."""

from collections.abc import Iterable
from itertools import islice

from voice_referee.games.tale_weavers.rules.events import Offered, Reshuffled
from voice_referee.games.tale_weavers.rules.model import (
    HAND,
    OFFERED,
    SEATS,
    STORY_KINDS,
    Kind,
    Pile,
    Reshuffle,
    Tale,
)
from voice_referee.rules.base import Event, require


def cards_needed(kind: Kind, target: int) -> int:
    """With so many, a pile and its discards never run dry, even at a full table."""
    return SEATS[-1] * (HAND + target) if kind == "plot" else OFFERED


def owed(state: Tale) -> dict[Kind, int]:
    """How many cards the next deal takes from each pile."""
    drawing = state.phase == "keeping" and not state.offered and not state.story
    plots = sum(_short_of_five(state, player) for player in state.players) + len(_owed_top_card(state))
    return {**dict.fromkeys(STORY_KINDS, OFFERED if drawing else 0), "plot": plots}


def short_pile(state: Tale) -> Kind | None:
    """A pile that must be reshuffled before the next deal."""
    return next((kind for kind, count in owed(state).items() if count > len(state.piles[kind].draw)), None)


def deal(state: Tale) -> tuple[Tale, list[Event]]:
    counts = owed(state)
    require(any(counts.values()), "tale-weavers.nothing-to-deal")
    require(short_pile(state) is None, "tale-weavers.reshuffle-first")
    drawn = {kind: pile.draw[: counts[kind]] for kind, pile in state.piles.items()}
    plots = iter(drawn["plot"])
    state = state.but(
        face_down=state.face_down | {player: next(plots) for player in _owed_top_card(state)},
        hands={
            name: (*hand, *islice(plots, _short_of_five(state, name))) for name, hand in state.hands.items()
        },
        piles={
            kind: Pile(draw=pile.draw[counts[kind] :], discards=pile.discards)
            for kind, pile in state.piles.items()
        },
    )
    if not drawn["character"]:
        return state, []
    offer = Offered(player=state.storymaster, characters=drawn["character"], settings=drawn["setting"])
    return state.but(offered={kind: drawn[kind] for kind in STORY_KINDS}), [offer]


def discard(state: Tale, kind: Kind, cards: Iterable[str]) -> Tale:
    pile = state.piles[kind]
    return state.but(piles=state.piles | {kind: Pile(draw=pile.draw, discards=(*pile.discards, *cards))})


def reshuffle(state: Tale, move: Reshuffle) -> tuple[Tale, list[Event]]:
    pile = state.piles[move.kind]
    require(move.order and sorted(move.order) == sorted(pile.discards), "tale-weavers.not-the-discards")
    piles = state.piles | {move.kind: Pile(draw=(*pile.draw, *move.order))}
    return state.but(piles=piles), [Reshuffled(kind=move.kind)]


def _short_of_five(state: Tale, player: str) -> int:
    # A chosen card is replaced only once it has been played.
    chosen = player in state.face_down and player not in state.late
    return HAND - len(state.hands[player]) - chosen


def _owed_top_card(state: Tale) -> list[str]:
    return [player for player in state.waiting if player in state.late and player not in state.face_down]
