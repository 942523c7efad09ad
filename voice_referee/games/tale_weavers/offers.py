"""The commands of Tale Weavers: which are on offer, and why the others are not."""

from collections.abc import Callable, Iterable, Iterator

from voice_referee.games.tale_weavers.rules.model import Tale
from voice_referee.language.messages import worded
from voice_referee.rules.actions import Action, Argument, Command, choices_of


def actions(state: Tale, has_phone: Callable[[str], bool]) -> Iterator[Action]:
    master = (state.storymaster,)
    if state.offered:
        pairs = tuple(_one_of(f"tale-weavers.kind-{kind}", pair) for kind, pair in state.offered.items())
        yield Action(
            name="keep", label=worded("tale-weavers.action-keep"), key="k", seats=master, arguments=pairs
        )
    if state.teller:
        yield Action(name="done", label=worded("tale-weavers.action-done"), key="d", seats=(state.teller,))
    if state.phase == "choosing":
        for player in state.waiting:
            # Those with a phone wait for the sand anyway, so they may change their minds.
            if player in state.undecided or (has_phone(player) and player not in state.late):
                hand = _one_of("tale-weavers.kind-plot", state.hands[player])
                label = worded(
                    "tale-weavers.action-play" if player in state.undecided else "tale-weavers.action-swap"
                )
                yield Action(
                    name="choose", label=label, key="c", seats=(player,), arguments=(hand,), secret=True
                )
    if state.phase == "judging":
        plots = _one_of("tale-weavers.argument-favourite", (weave.card for weave in state.weaves))
        label = worded("tale-weavers.action-pick")
        yield Action(name="favourite", label=label, key="f", seats=master, arguments=(plots,))
    if state.phase == "deciding":
        same, new = worded("tale-weavers.action-same-story"), worded("tale-weavers.action-new-story")
        yield Action(name="same_story", label=same, key="c", seats=master, bare=True)
        yield Action(name="new_story", label=new, key="e", seats=master, bare=True)


def why_not(state: Tale, command: Command) -> str:
    """A message's key."""
    if command.name == "choose":
        return "tale-weavers.no-card-now"
    if command.seat and command.seat != (state.teller or state.storymaster):
        return "tale-weavers.not-your-turn"
    return f"tale-weavers.not-while-{state.phase}"


def _one_of(key: str, cards: Iterable[str]) -> Argument:
    return Argument(field="cards", label=worded(key), choices=choices_of(*cards))
