"""What the referee says in Polterfass. A tuple holds different ways to say one thing."""

from collections.abc import Sequence

from voice_referee.games.polterfass.rules.barrels import (
    SPECIALS,
    Face,
    name_of,
    specials_due,
    standing,
    untouched,
)
from voice_referee.games.polterfass.rules.bill import Bill
from voice_referee.games.polterfass.rules.model import (
    BarrelsRolled,
    Billed,
    Ordered,
    Served,
    SpecialUsed,
    Tavern,
)
from voice_referee.host.announcer import counted, listed
from voice_referee.host.outputs import Sound
from voice_referee.rules.base import Event, Winner


def prompts(state: Tavern, *, real_barrels: bool) -> tuple[str, ...]:
    host = state.innkeeper
    match state.phase:
        case "ready" if real_barrels:
            return (f"{host} is the innkeeper. Roll, then say: Referee, I rolled, and what stands.",)
        case "ready" if not state.notepad:
            return (f"{host} is the innkeeper. Say: Referee, roll.",)
        case "ready":
            return (
                f"{host} is the innkeeper. Roll when ready.",
                f"{host}, the cup is yours.",
                f"Your roll, {host}.",
            )
        case "rolling":
            return f"{host}, which of those barrels stand?", "What came up?"
        case "ordering":
            guests = listed(state.yet_to_order)
            return f"{guests}: order in secret, 0 to 13 mugs.", f"Secret orders, please, {guests}."
        case "serving" if not state.notepad and all(barrel.rolled for barrel in state.barrels):
            return (f"{host}, say: Referee, roll again. Or: Referee, close the tap.",)
        case "serving":
            return (
                f"{host}: roll again, or close the tap?",
                "Roll again, or close the tap?",
                f"{host}, another roll, or the bill?",
            )
        case "specials":
            numbers = listed([str(number) for number in untouched(state.barrels)])
            questions = ", and which do you ".join(specials_due(state.barrels))
            return (f"{host}, of {numbers}: which do you {questions}?",)
        case "calling":
            guest = state.yet_to_order[0]
            return f"{guest}, show your cards. What did you order?", f"{guest}, how many mugs?"
        case "over":
            return (f"{_win(state.winners)}.",)


def recap(state: Tavern) -> str:
    return f"Standing: {_barrels(standing(state.barrels))}. " if state.guests and not state.bust else ""


def announcement(event: Event, state: Tavern) -> tuple[tuple[str, ...], Sound | None]:
    match event:
        case BarrelsRolled():
            return _roll(event, state), "foul" if event.result == "bust" else "roll"
        case Ordered() if state.phase == "ordering":
            return (), "ok"
        case SpecialUsed():
            return (
                f"The {event.number} is {'doubled' if event.special == 'double' else 'destroyed'}.",
            ), None
        case Served():
            mugs = counted(event.mugs, "mug")
            return (f"The tap is closed: {mugs} served.", f"{event.player} serves {mugs}."), None
        case Billed():
            return (explain(event.bill),), "reward"
        case Winner():
            return (
                f"{_win(event.players)} with {counted(event.scores[event.player], 'mug')}. Cheers!",
            ), "win"
    return (), None


def explain(bill: Bill) -> str:
    host, orders = bill.innkeeper, listed([f"{guest} {mugs}" for guest, mugs in bill.orders.items()])
    if bill.outcome == "bust":
        verdict = f"The guests get what they ordered: {orders}. Nothing for {host}."
    elif bill.outcome == "enough":
        rest = f"keeps the other {bill.gains[host]}" if bill.gains[host] else "has none left"
        verdict = f"The orders: {orders}. That makes {bill.ordered}: enough for everyone, and {host} {rest}."
    else:
        highest = max(bill.orders.values())
        verdict = (
            f"The orders: {orders}. That makes {bill.ordered}: too greedy! {host} keeps all {bill.served}. "
            f"{_they(bill.greediest, 'lose')} {highest} for ordering the most."
        )
        if bill.humblest:
            verdict += f" {_they(bill.humblest, 'gain')} {highest} for ordering the least."
    totals = [f"{player} {'minus ' * (total < 0)}{abs(total)}" for player, total in bill.totals.items()]
    return f"{verdict} Totals: {listed(totals)}."


def _roll(roll: BarrelsRolled, state: Tavern) -> tuple[str, ...]:
    new = _barrels(roll.faces)
    mugs = f"{roll.mugs} before specials" if set(roll.standing) & set(SPECIALS) else f"{roll.mugs} on tap"
    match roll.result:
        case "again":
            return "No number stands. Once more.", "Not a number up. Again."
        case "bust":
            return (
                "Nothing stands. Bust!",
                f"All down! Bad luck, {roll.player}.",
                "Bust! Not one barrel stands.",
            )
        case "first":
            cards = " Guests, lay your cards face down." if state.real_cards else ""
            return (f"Standing: {new}. That is {mugs}.{cards}",)
        case "more":
            return f"Up: {new}. Now {mugs}.", f"New: {new}. That makes {mugs}."


def _barrels(faces: Sequence[Face]) -> str:
    return listed([f"a {name_of(face)}" if isinstance(face, str) else str(face) for face in faces])


def _they(players: Sequence[str], verb: str) -> str:
    return f"{listed(players)} {verb}s" if len(players) == 1 else f"{listed(players)} each {verb}"


def _win(winners: Sequence[str]) -> str:
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
