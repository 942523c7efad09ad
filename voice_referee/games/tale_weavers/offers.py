"""The commands of Tale Weavers: which are on offer, and why the others are not."""

from collections.abc import Callable, Iterable, Iterator

from voice_referee.games.tale_weavers.rules.model import Tale
from voice_referee.rules.actions import Action, Argument, Command, choices_of


def actions(state: Tale, has_phone: Callable[[str], bool]) -> Iterator[Action]:
    master = (state.storymaster,)
    if state.offered:
        pairs = tuple(_one_of(kind.capitalize(), pair) for kind, pair in state.offered.items())
        yield Action(name="keep", label="Keep", key="k", seats=master, arguments=pairs)
    if state.teller:
        yield Action(name="done", label="Done", key="d", seats=(state.teller,))
    if state.phase == "choosing":
        for player in state.waiting:
            # Those with a phone wait for the sand anyway, so they may change their minds.
            if player in state.undecided or (has_phone(player) and player not in state.late):
                hand = _one_of("Plot card", state.hands[player])
                label = "Play" if player in state.undecided else "Play another card"
                yield Action(
                    name="choose", label=label, key="c", seats=(player,), arguments=(hand,), secret=True
                )
    if state.phase == "judging":
        plots = _one_of("Favourite", (weave.card for weave in state.weaves))
        yield Action(name="favourite", label="I pick", key="f", seats=master, arguments=(plots,))
    if state.phase == "deciding":
        yield Action(name="same_story", label="Same story", key="c", seats=master, bare=True)
        yield Action(name="new_story", label="New story", key="e", seats=master, bare=True)


def why_not(state: Tale, command: Command) -> str:
    if command.name == "choose":
        return "You have no card to choose now."
    if command.seat and command.seat != (state.teller or state.storymaster):
        return "It is not your turn."
    return {
        "keeping": "First keep a character and a setting.",
        "opening": "First finish the opening.",
        "choosing": "Plot cards are being chosen.",
        "weaving": "Everyone weaves first.",
        "judging": "First the Storymaster picks a favourite.",
        "deciding": "First decide: the same story, or a new one?",
        "over": "The game is over.",
    }[state.phase]


def _one_of(label: str, cards: Iterable[str]) -> Argument:
    return Argument(field="cards", label=label, choices=choices_of(*cards))
