"""What the referee says in Polterfass. A list holds different ways to say one thing."""

from collections.abc import Iterator, Mapping, Sequence

from voice_referee.games.polterfass.rules.barrels import (
    SPECIALS,
    Face,
    mugs_served,
    specials_due,
    standing,
    untouched,
)
from voice_referee.games.polterfass.rules.bill import MAX_ORDER, Bill
from voice_referee.games.polterfass.rules.model import (
    BarrelsRolled,
    Billed,
    Ordered,
    Served,
    SpecialUsed,
    Tavern,
)
from voice_referee.host.outputs import Sound
from voice_referee.language.messages import worded, wordings
from voice_referee.rules.base import Event, Winner


def prompts(state: Tavern, *, real_barrels: bool) -> list[str]:
    host = state.innkeeper
    match state.phase:
        case "ready" if real_barrels:
            return wordings("polterfass.roll-real-barrels", host=host)
        case "ready":
            return wordings("polterfass.roll" if state.notepad else "polterfass.roll-first", host=host)
        case "rolling":
            return wordings("polterfass.which-stand", host=host)
        case "ordering":
            return wordings("polterfass.order-in-secret", guests=state.yet_to_order, most=MAX_ORDER)
        case "serving" if not state.notepad and all(barrel.rolled for barrel in state.barrels):
            return wordings("polterfass.roll-or-close-first", host=host)
        case "serving":
            return wordings("polterfass.roll-or-close", host=host)
        case "specials":
            due = "-".join(specials_due(state.barrels))
            return wordings("polterfass.which-specials", host=host, numbers=untouched(state.barrels), due=due)
        case "calling":
            return wordings("polterfass.show-order", guest=state.yet_to_order[0])
        case "over":
            return wordings("polterfass.over", winners=state.winners)


def recap(state: Tavern) -> list[str]:
    """The sentences that go before the prompt."""
    if not state.guests or state.bust:
        return []
    return [worded("polterfass.standing", barrels=_barrels(standing(state.barrels)))]


def on_tap(state: Tavern) -> str:
    if not (faces := standing(state.barrels)):
        return worded("polterfass.none-standing")
    specials = bool(specials_due(state.barrels))
    return worded(
        "polterfass.rolled-first", barrels=_barrels(faces), mugs=mugs_served(state.barrels), specials=specials
    )


def announcement(event: Event, state: Tavern) -> tuple[list[str], Sound | None]:
    match event:
        case BarrelsRolled():
            return _roll(event, state), "foul" if event.result == "bust" else "roll"
        case Ordered() if state.phase == "ordering":
            return [], "ok"
        case SpecialUsed():
            return wordings(f"polterfass.used-{event.special}", number=event.number), None
        case Served():
            return wordings("polterfass.served", host=event.player, mugs=event.mugs), None
        case Billed():
            return [" ".join(_explain(event.bill))], "reward"
        case Winner():
            return wordings("polterfass.won", winners=event.players, mugs=event.scores[event.player]), "win"
    return [], None


def _explain(bill: Bill) -> Iterator[str]:
    host, orders = bill.innkeeper, _each(bill.orders)
    if bill.outcome == "bust":
        yield worded("polterfass.bill-bust", orders=orders, host=host)
    elif bill.outcome == "enough":
        yield worded(
            "polterfass.bill-enough", orders=orders, ordered=bill.ordered, host=host, rest=bill.gains[host]
        )
    else:
        highest = max(bill.orders.values())
        yield worded(
            "polterfass.bill-greedy", orders=orders, ordered=bill.ordered, host=host, served=bill.served
        )
        yield worded("polterfass.bill-greediest", guests=bill.greediest, mugs=highest)
        if bill.humblest:
            yield worded("polterfass.bill-humblest", guests=bill.humblest, mugs=highest)
    yield worded("polterfass.bill-totals", totals=_each(bill.totals))


def _each(mugs: Mapping[str, int]) -> list[str]:
    return [
        worded("polterfass.player-mugs", player=player, mugs=abs(count), negative=count < 0)
        for player, count in mugs.items()
    ]


def _roll(roll: BarrelsRolled, state: Tavern) -> list[str]:
    lines = wordings(
        f"polterfass.rolled-{roll.result}",
        host=roll.player,
        barrels=_barrels(roll.faces),
        mugs=roll.mugs,
        specials=any(face in SPECIALS for face in roll.standing),
    )
    if roll.result == "first" and state.real_cards:
        return [f"{line} {worded('polterfass.lay-cards')}" for line in lines]
    return lines


def _barrels(faces: Sequence[Face]) -> list[str]:
    return [worded("polterfass.barrel", face=face) for face in faces]
