"""The commands of Polterfass: which are on offer, and why the others are not."""

from collections.abc import Iterator

from voice_referee.games.polterfass.rules.barrels import (
    ENDS,
    SPECIALS,
    Special,
    name_of,
    specials_due,
    standing,
    untouched,
)
from voice_referee.games.polterfass.rules.bill import MAX_ORDER
from voice_referee.games.polterfass.rules.model import Tavern
from voice_referee.rules.actions import Action, Argument, Choice, Command, a_player, choices_of

_MUGS = Argument(field="numbers", label="Mugs", choices=choices_of(*range(MAX_ORDER + 1)))
_NUMBERS = sorted({face for ends in ENDS for face in ends if isinstance(face, int)})


def standing_specials(state: Tavern) -> tuple[Special, ...]:
    return tuple(face for face in standing(state.barrels) if isinstance(face, str))


def actions(state: Tavern, *, real_barrels: bool) -> Iterator[Action]:
    innkeeper = (state.innkeeper,)
    if state.phase == "ready":
        yield Action(name="roll_again", label="Roll", key="r", seats=innkeeper, minor=real_barrels)
    if state.phase == "serving":
        back = standing_specials(state)
        arguments = (_specials("Specials to put back in the cup", back),) if back else ()
        yield Action(name="roll_again", label="Roll again", key="r", seats=innkeeper, arguments=arguments)
        yield Action(name="close_tap", label="Close the tap", key="c", seats=innkeeper)
    if real_barrels and state.phase in ("ready", "rolling", "serving"):
        numbers = Argument(
            field="numbers", label="Numbers that stand", choices=choices_of(*_NUMBERS), least=0, most=7
        )
        yield Action(
            name="barrels",
            label="I rolled",
            key="b",
            seats=innkeeper,
            arguments=(numbers, _specials("Specials that stand", SPECIALS)),
            bare=state.phase == "rolling",
            minor=state.phase == "serving",
        )
    if state.phase == "specials":
        targets = choices_of(*dict.fromkeys(untouched(state.barrels)))
        due = specials_due(state.barrels)
        yield Action(
            name="specials",
            label=" and ".join(dict.fromkeys(due)).capitalize(),
            key="d",
            seats=innkeeper,
            arguments=tuple(
                Argument(field="numbers", label=use.capitalize(), choices=targets) for use in due
            ),
            bare=True,
        )
    if state.phase == "ordering":
        yield Action(
            name="order", label="Order", key="o", seats=state.yet_to_order, arguments=(_MUGS,), secret=True
        )
    if state.phase == "calling":
        guest = a_player("Guest", state.guests)
        yield Action(name="order", label="Call an order", key="o", arguments=(guest, _MUGS), bare=True)


def why_not(state: Tavern, command: Command, *, real_barrels: bool) -> str:
    if command.name == "barrels" and not real_barrels:
        return "I roll the barrels in this game."
    if command.name == "order":
        return "Cards are shown at the bill." if state.real_cards else "No orders are taken now."
    if command.seat not in (None, state.innkeeper):
        return "That is the innkeeper's choice."
    return {
        "ready": "The innkeeper has to roll first.",
        "rolling": "First tell me which barrels stand.",
        "ordering": "The guests are still ordering.",
        "serving": "Close the tap first.",
        "specials": "The tap is closed. Use the special barrels.",
        "calling": "First call out the orders.",
        "over": "The game is over.",
    }[state.phase]


def _specials(label: str, specials: tuple[Special, ...]) -> Argument:
    choices = tuple(Choice(value=special, label=name_of(special)) for special in dict.fromkeys(specials))
    return Argument(field="choices", label=label, choices=choices, least=0, most=len(specials))
