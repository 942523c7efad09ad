"""The moves of Polterfass."""

from collections.abc import Sequence

from voice_referee.games.polterfass.rules import barrels as cup
from voice_referee.games.polterfass.rules.bill import MAX_ORDER, settle
from voice_referee.games.polterfass.rules.model import (
    SEATS,
    TARGET,
    BarrelsRolled,
    Billed,
    CloseTap,
    Land,
    Order,
    OrderAwaited,
    Ordered,
    PolterfassMove,
    Served,
    Shake,
    SpecialUsed,
    Tavern,
    UseSpecials,
)
from voice_referee.rules import seats
from voice_referee.rules.base import Event, Winner, require

Result = tuple[Tavern, list[Event]]


def start(players: Sequence[str], first: str, *, target: int = TARGET, real_cards: bool = False) -> Tavern:
    seats.check_count(players, SEATS)
    totals = dict.fromkeys(players, 0)
    return Tavern(
        players=tuple(players), innkeeper=first, totals=totals, target=target, real_cards=real_cards
    )


def apply(state: Tavern, move: PolterfassMove) -> Result:
    require(state.phase != "over", "polterfass.not-while-over")
    after, events = _make(state, move)
    if after.phase != "over" and (after.phase, after.innkeeper) != (state.phase, state.innkeeper):
        events.append(OrderAwaited(phase=after.phase, innkeeper=after.innkeeper))
    return after, events


def check_order(mugs: int) -> None:
    require(0 <= mugs <= MAX_ORDER, "polterfass.order-out-of-range", most=MAX_ORDER, mugs=mugs)


def _make(state: Tavern, move: PolterfassMove) -> Result:
    match move:
        case Shake():
            return _shake(state, move)
        case Land():
            return _land(state, move.faces)
        case Order():
            return _order(state, move.orders)
        case CloseTap():
            require(state.phase == "serving", "polterfass.tap-stays-open")
            return _calculate(state, (), [])
        case UseSpecials():
            require(state.phase == "specials", "polterfass.specials-come-later")
            require(move.uses, "polterfass.say-which-barrel")
            return _calculate(state, move.uses, [])
        case seats.Skip():
            return _skip(state, move.player)
        case seats.Join():
            players = seats.with_player(state.players, move.player, SEATS)
            totals = {**state.totals, move.player: 0}
            return state.but(players=players, totals=totals), [seats.Joined(player=move.player)]
        case seats.Leave():
            return _leave(state, move.player)


def _shake(state: Tavern, move: Shake) -> Result:
    require(state.phase in ("ready", "serving"), "polterfass.no-roll-now")
    barrels = cup.FULL_CUP if state.phase == "ready" else cup.into_cup(state.barrels, move.specials)
    return state.but(phase="rolling", barrels=barrels), []


def _land(state: Tavern, faces: tuple[cup.Face, ...]) -> Result:
    # Players with real barrels often just roll and call out what stands.
    if state.phase != "rolling":
        state, _ = _shake(state, Shake())
    barrels = cup.land(state.barrels, faces)
    state = state.but(barrels=barrels, rolls=state.rolls + 1)
    mugs = cup.mugs_served(barrels)
    rolled = BarrelsRolled(
        player=state.innkeeper, faces=faces, standing=cup.standing(barrels), mugs=mugs, result="more"
    )

    if not state.guests and not mugs:
        return state.but(barrels=cup.FULL_CUP), [rolled.model_copy(update={"result": "again"})]
    if not state.guests:
        state = state.but(guests=seats.clockwise_from(state.players, state.innkeeper))
        events: list[Event] = [rolled.model_copy(update={"result": "first"})]
        return _serve(state, events) if state.real_cards else (state.but(phase="ordering"), events)
    if not faces:
        return _bill(state.but(bust=True), [rolled.model_copy(update={"result": "bust"})])
    return _serve(state, [rolled])


def _order(state: Tavern, orders: dict[str, int]) -> Result:
    require(state.phase in ("ordering", "calling"), "polterfass.no-orders-now")
    require(orders, "polterfass.say-who-ordered")
    for guest, mugs in orders.items():
        require(guest != state.innkeeper, "polterfass.innkeeper-does-not-order")
        require(guest in state.guests, "polterfass.not-in-round", player=guest)
        check_order(mugs)
    state = state.but(orders=state.orders | orders)
    return _after_orders(state, [Ordered(player=guest) for guest in orders])


def _after_orders(state: Tavern, events: list[Event]) -> Result:
    if state.yet_to_order:
        return state, events
    return _serve(state, events) if state.phase == "ordering" else _bill(state, events)


def _serve(state: Tavern, events: list[Event]) -> Result:
    if all(barrel.face is not None for barrel in state.barrels):
        return _calculate(state, (), events)
    return state.but(phase="serving"), events


def _calculate(state: Tavern, uses: Sequence[tuple[cup.Special, int]], events: list[Event]) -> Result:
    barrels = cup.use_specials(state.barrels, uses)
    forced = cup.forced_uses(barrels)
    state = state.but(barrels=cup.use_specials(barrels, forced))
    events += [SpecialUsed(special=special, number=number) for special, number in (*uses, *forced)]
    if cup.specials_due(state.barrels):
        return state.but(phase="specials"), events
    return _bill(state, [*events, Served(player=state.innkeeper, mugs=cup.mugs_served(state.barrels))])


def _bill(state: Tavern, events: list[Event]) -> Result:
    if state.yet_to_order:
        return state.but(phase="calling"), events
    served = None if state.bust else cup.mugs_served(state.barrels)
    orders = {guest: state.orders[guest] for guest in state.guests}
    bill = settle(state.innkeeper, served, orders, state.totals)
    events.append(Billed(bill=bill))
    state = state.but(totals=bill.totals, notepad=(*state.notepad, bill), guests=(), orders={}, bust=False)
    if max(bill.totals.values()) < state.target:
        return state.but(phase="ready", innkeeper=seats.left_of(state.players, state.innkeeper)), events
    winners = seats.leaders(bill.totals)
    return state.but(phase="over", winners=winners), [*events, Winner.of(winners, bill.totals)]


def _skip(state: Tavern, player: str) -> Result:
    events: list[Event] = [seats.Skipped(player=player)]
    if player == state.innkeeper:
        require(not state.guests, "polterfass.innkeeper-must-finish")
        return state.but(innkeeper=seats.left_of(state.players, player)), events
    require(
        state.phase in ("ordering", "calling") and player in state.yet_to_order,
        "polterfass.not-their-turn",
        player=player,
    )
    require(len(state.guests) > 1, "polterfass.needs-a-guest")
    return _after_orders(state.but(guests=tuple(guest for guest in state.guests if guest != player)), events)


def _leave(state: Tavern, player: str) -> Result:
    players = seats.without_player(state.players, player, SEATS)
    require(not state.guests, "polterfass.leave-after-bill")
    innkeeper = seats.left_of(state.players, player) if player == state.innkeeper else state.innkeeper
    totals = {name: state.totals[name] for name in players}
    return state.but(players=players, innkeeper=innkeeper, totals=totals), [seats.Left(player=player)]
