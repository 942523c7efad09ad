"""The commands of Polterfass: which are on offer, and why the others are not."""

from collections.abc import Iterator

from voice_referee.games.polterfass.rules.barrels import (
    ENDS,
    SPECIALS,
    Special,
    specials_due,
    standing,
    untouched,
)
from voice_referee.games.polterfass.rules.bill import MAX_ORDER
from voice_referee.games.polterfass.rules.model import Tavern
from voice_referee.language.messages import worded
from voice_referee.rules.actions import Action, Argument, Choice, Command, a_player, choices_of

_NUMBERS = sorted({face for ends in ENDS for face in ends if isinstance(face, int)})


def standing_specials(state: Tavern) -> tuple[Special, ...]:
    return tuple(face for face in standing(state.barrels) if isinstance(face, str))


def actions(state: Tavern, *, real_barrels: bool) -> Iterator[Action]:
    innkeeper = (state.innkeeper,)
    if state.phase == "ready":
        label = worded("polterfass.action-roll")
        yield Action(name="roll_again", label=label, key="r", seats=innkeeper, minor=real_barrels)
    if state.phase == "serving":
        back = standing_specials(state)
        arguments = (_specials(worded("polterfass.argument-put-back"), back),) if back else ()
        label = worded("polterfass.action-roll-again")
        yield Action(name="roll_again", label=label, key="r", seats=innkeeper, arguments=arguments, bare=True)
        label = worded("polterfass.action-close-tap")
        yield Action(name="close_tap", label=label, key="c", seats=innkeeper, bare=True)
    if real_barrels and state.phase in ("ready", "rolling", "serving"):
        numbers = Argument(
            field="numbers",
            label=worded("polterfass.argument-numbers"),
            choices=choices_of(*_NUMBERS),
            least=0,
            most=7,
        )
        yield Action(
            name="barrels",
            label=worded("polterfass.action-rolled"),
            key="b",
            seats=innkeeper,
            arguments=(numbers, _specials(worded("polterfass.argument-specials"), SPECIALS)),
            bare=state.phase == "rolling",
            minor=state.phase == "serving",
        )
    if state.phase == "specials":
        targets = choices_of(*dict.fromkeys(untouched(state.barrels)))
        due = specials_due(state.barrels)
        yield Action(
            name="specials",
            label=worded(f"polterfass.use-{'-'.join(dict.fromkeys(due))}"),
            key="d",
            seats=innkeeper,
            arguments=tuple(
                Argument(field="numbers", label=worded(f"polterfass.use-{use}"), choices=targets)
                for use in due
            ),
            bare=True,
        )
    if state.phase == "ordering":
        yield Action(
            name="order",
            label=worded("polterfass.action-order"),
            key="o",
            seats=state.yet_to_order,
            arguments=(_mugs(),),
            secret=True,
        )
    if state.phase == "calling":
        guest = a_player(worded("polterfass.argument-guest"), state.guests)
        label = worded("polterfass.action-call-order")
        yield Action(name="order", label=label, key="o", arguments=(guest, _mugs()), bare=True)
    if not state.winners:
        yield Action(name="on_tap", label=worded("polterfass.action-on-tap"), key="t", minor=True)
        yield Action(name="explain_specials", label=worded("polterfass.action-specials"), key="e", minor=True)


def why_not(state: Tavern, command: Command, *, real_barrels: bool) -> str:
    """A message's key."""
    if command.name == "barrels" and not real_barrels:
        return "polterfass.referee-rolls"
    if command.name == "order":
        return "polterfass.cards-at-bill" if state.real_cards else "polterfass.no-orders-now"
    if command.seat not in (None, state.innkeeper):
        return "polterfass.innkeepers-choice"
    return f"polterfass.not-while-{state.phase}"


def _mugs() -> Argument:
    choices = choices_of(*range(MAX_ORDER + 1))
    return Argument(field="numbers", label=worded("polterfass.argument-mugs"), choices=choices)


def _specials(label: str, specials: tuple[Special, ...]) -> Argument:
    choices = tuple(
        Choice(value=special, label=worded(f"polterfass.special-{special}"))
        for special in dict.fromkeys(specials)
    )
    return Argument(field="choices", label=label, choices=choices, least=0, most=len(specials))
