"""Who gets how many mugs at the end of a round."""

from collections.abc import Mapping
from typing import Literal

from voice_referee.rules.base import Frozen

MAX_ORDER = 13
"""An order is one or two different cards of 0 to 7."""


class Bill(Frozen):
    """One line of the notepad."""

    innkeeper: str
    outcome: Literal["bust", "enough", "greedy"]
    served: int | None
    """The Serving column. None after a bust."""
    ordered: int
    """The Ordering column."""
    orders: dict[str, int]
    gains: dict[str, int]
    totals: dict[str, int]
    greediest: tuple[str, ...] = ()
    humblest: tuple[str, ...] = ()


def settle(innkeeper: str, served: int | None, orders: Mapping[str, int], totals: Mapping[str, int]) -> Bill:
    ordered = sum(orders.values())
    greediest: tuple[str, ...] = ()
    humblest: tuple[str, ...] = ()
    outcome: Literal["bust", "enough", "greedy"]
    if served is None:
        outcome, gains = "bust", {innkeeper: 0, **orders}
    elif served >= ordered:
        outcome, gains = "enough", {innkeeper: served - ordered, **orders}
    else:
        highest, lowest = max(orders.values()), min(orders.values())
        greediest = tuple(guest for guest, mugs in orders.items() if mugs == highest)
        humblest = tuple(guest for guest, mugs in orders.items() if mugs == lowest < highest)
        outcome, gains = "greedy", {innkeeper: served, **dict.fromkeys(orders, 0)}
        gains |= dict.fromkeys(greediest, -highest) | dict.fromkeys(humblest, highest)
    return Bill(
        innkeeper=innkeeper,
        outcome=outcome,
        served=served,
        ordered=ordered,
        orders=dict(orders),
        gains=gains,
        totals={player: total + gains.get(player, 0) for player, total in totals.items()},
        greediest=greediest,
        humblest=humblest,
    )
