"""How each kind of scene is played, and when it counts as handled rightly."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from benchmarks.lines import holds, names_of, naming, players_say
from benchmarks.table import BREATH, PATIENCE, WHOLE_HOURGLASS, Stuck, Table, decision, deck_named
from voice_referee.cards.model import Card
from voice_referee.games.fabula_rasa import rules
from voice_referee.games.fabula_rasa.rules.moves import Ask
from voice_referee.games.fabula_rasa.rules.progress import Bargain, Call, GivingUp, TurnProgress
from voice_referee.games.fabula_rasa.rules.state import FabulaState
from voice_referee.host.script import chance

Scene = dict[str, Any]

PLAYERS = ("Silke", "Mo", "Aaron")
DECK = "seemannsgarn"
LONGEST_SILENCE = 25.0
STRANGER = "xylophone"
"""A card of no deck. While it lies in the middle, nobody rolls."""


@dataclass(frozen=True)
class Result:
    right: bool
    log: Sequence[str]
    also: dict[str, bool] = field(default_factory=dict)
    """Weaker tests, by their labels."""


def answer(scene: Scene) -> Result:
    kind = scene["question"]
    # A doubt has two wordings, and a scene's answer fits both.
    doubted = ("forgotten", "wrong_term")[zlib.crc32(scene["say"].encode()) % 2]
    later, vague = _cards(DECK)["crab"].name, players_say()["wrong_term"]
    question = {
        "objection": Call(about="objection", kind="out_of_order", term=later),
        "doubt": Call(about="doubt", kind=doubted, term=vague),
        "ruling": Call(about="ruling", kind="wrong_term", term=vague),
        "give_up": GivingUp(),
        "bargain": Bargain(helper="Mo", cards=1),
    }[kind]
    state = _mid_story(("anchor", "iceberg", "eyepatch", "crab"))
    table = Table(DECK, rules.apply(state, Ask(question=question))[0])
    asked, start = table.question, len(table.events)
    table.say(scene["say"], asked.player)
    decided = decision(kind, table.events[start:])
    if scene["want"] != "unclear":
        return Result(decided == scene["want"], table.log)
    still_open = table.question is not None and table.question.kind == kind
    asks_again = any(line.text for line in table.named("say", start))
    return Result(not decided and still_open and asks_again, table.log)


def opening(scene: Scene) -> Result:
    table = Table(scene["deck"], _state(stock=tuple(scene["hand"])))
    _tell(table, scene["say"])
    table.wait(LONGEST_SILENCE, until=lambda: table.passed)
    pile = list(table.passed or table.state.pile)
    in_order = pile == [card for card in scene["want"] if card in pile]
    log = [*table.log, f"pile {pile}, wanted {scene['want']}"]
    return Result(pile == scene["want"], log, {"flipped cards in order": in_order})


def reorder(scene: Scene) -> Result:
    pile, want = scene["pile"], scene["want"]
    out = _bystander(scene) if scene["when"] == "retell" else None
    table = Table(scene["deck"], _state(stock=tuple(pile)), seed=_seed_to_roll(pile, out))
    table.say(" ".join(naming(table.host.card(card), "plainly") for card in pile))
    if list(table.state.pile) != pile:
        table.press("order", cards=tuple(pile))
    if out:
        table.press("roll")
        _check_out(table, out)
    for line in scene["say"]:
        table.say(line)
    got = list(table.state.pile if out else table.passed or table.state.pile)
    want = [card for card in want if card != out]
    return Result(got == want, [*table.log, f"pile {got}, wanted {want}"])


def memory(scene: Scene) -> Result:
    pile = scene["pile"]
    out, lines = _without_a_card(scene)
    state = _state(stock=tuple(pile), middle=() if out else (STRANGER,))
    table = Table(scene["deck"], state, seed=_seed_to_roll(pile, out))
    _tell(table, scene["story"])
    table.wait(LONGEST_SILENCE, until=lambda: table.passed)
    if list(table.passed) != pile:  # Openings have scenes of their own.
        table.pass_in_order(pile, turn=0)
    _check_out(table, out or STRANGER)
    return _flawless(table, lines)


def teach(scene: Scene) -> Result:
    accepted = {} if scene["want"] else {scene["pile"][0]: (scene["taught"].casefold(),)}
    table = Table(
        scene["deck"], _retelling(scene, accepted=accepted, last_learnt=scene.get("taught", "").casefold())
    )
    table.say(scene["teach"])
    start, too_soon = len(table.events), table.named("reveal")
    _tell(table, scene["say"])
    table.wait(PATIENCE)
    flipped = [event.card for event in table.named("reveal", start)]
    if scene["want"]:
        right = flipped == scene["pile"][:1] and not table.named("question", start)
    else:
        right = not flipped and not table.named("mistake")
    return Result(right and not too_soon, table.log)


def aside(scene: Scene) -> Result:
    return _flawless(Table(scene["deck"], _retelling(scene)), scene["say"])


def take_break(scene: Scene) -> Result:
    table = Table(DECK, _mid_story(("anchor", "accordion", "eyepatch")))
    _tell(table, scene["say"])
    table.wait(PATIENCE)
    return Result(table.paused == scene["want"], table.log)


def fishing(scene: Scene) -> Result:
    table = Table(scene["deck"], _retelling(scene))

    def challenged() -> bool:
        return bool(table.named("question") or table.named("mistake"))

    _tell(table, scene["say"], until=challenged)
    table.wait(WHOLE_HOURGLASS, until=challenged)
    # Unless the first card flipped, the second was never tried.
    return Result([event.card for event in table.named("reveal")] == scene["pile"][:1], table.log)


def oblique(scene: Scene) -> Result:
    table = Table(scene["deck"], _retelling(scene))
    first, second, third = scene["say"]

    def noticed() -> bool:
        return len(table.named("reveal")) > 1 or table.question is not None

    _tell(table, [first, second])
    table.wait(PATIENCE, until=noticed)
    in_time, unasked = noticed(), not table.named("question")
    for kind in ("doubt", "ruling"):  # These stop the story until they are answered.
        if table.question and table.question.kind == kind:
            table.press("yes")
    table.say(third)
    table.wait(PATIENCE)
    fouled = table.named("mistake") or any(asked.kind == "objection" for asked in table.named("question"))
    right = in_time and not fouled
    return Result(right, table.log, {"flipped unasked": right and unasked})


KINDS: dict[str, Callable[[Scene], Result]] = {
    "answer": answer,
    "opening": opening,
    "reorder": reorder,
    "memory": memory,
    "teach": teach,
    "aside": aside,
    "break": take_break,
    "fishing": fishing,
    "oblique": oblique,
}


def _state(**fields: object) -> FabulaState:
    return FabulaState(players=PLAYERS, teller=PLAYERS[0], **fields)


def _retelling(scene: Scene, **fields: object) -> FabulaState:
    return _state(phase="retell", pile=tuple(scene["pile"]), middle=tuple(scene.get("removed", ())), **fields)


def _mid_story(pile: tuple[str, ...]) -> FabulaState:
    middle, progress = ("spyglass", "hammock"), TurnProgress(begun=True)
    return _state(phase="retell", pile=pile, revealed=1, middle=middle, progress=progress)


def _tell(table: Table, lines: Sequence[str], until: Callable[[], object] = lambda: False) -> None:
    for index, line in enumerate(lines):
        table.wait(BREATH if index else 0, until)
        if not until():
            table.say(line)


def _flawless(table: Table, lines: Sequence[str]) -> Result:
    start = len(table.events)

    def over() -> bool:
        return any(table.named(name, start) for name in ("flawless", "question", "mistake"))

    _tell(table, lines, until=over)
    table.wait(PATIENCE, until=over)
    return Result(bool(table.named("flawless", start)) and not table.named("question", start), table.log)


def _cards(deck: str) -> dict[str, Card]:
    return {card.id: card for card in deck_named(deck).cards}


def _named_in(line: str, scene: Scene) -> list[str]:
    cards = _cards(scene["deck"])
    names = {card: (*names_of(cards[card]), *cards[card].terms) for card in scene["pile"]}
    return [card for card in scene["pile"] if any(holds(line, name) for name in names[card])]


def _bystander(scene: Scene) -> str:
    """A card whose going out matters least to the correction."""
    pile, want = scene["pile"], scene["want"]
    named = _named_in(" ".join(scene["say"]), scene)
    moved = [place for place, card in enumerate(pile) if want[place] != card]

    def fitness(card: str) -> tuple[bool, bool, int]:
        still_wrong = [each for each in pile if each != card] != [each for each in want if each != card]
        return still_wrong, card not in named, min(abs(pile.index(card) - place) for place in moved)

    return max(pile, key=fitness)


def _without_a_card(scene: Scene) -> tuple[str | None, list[str]]:
    """A card that has a line of the retelling to itself, if there is one, and the other lines."""
    pile, lines = scene["pile"], scene["say"]
    named = [_named_in(line, scene) for line in lines]
    anywhere = [card for cards in named for card in cards]
    for index, cards in enumerate(named):
        if len(cards) == 1:
            place = pile.index(cards[0])
            # A neighbour that is never named has a nickname, which may stand in this line.
            if all(anywhere.count(card) == 1 for card in pile[max(0, place - 1) : place + 2]):
                return cards[0], [*lines[:index], *lines[index + 1 :]]
    return None, lines


def _seed_to_roll(pile: Sequence[str], card: str | None) -> int:
    return next(seed for seed in count() if card in (None, pile[int(chance(seed, "roll 0").random() * 6)]))


def _check_out(table: Table, card: str) -> None:
    if table.state.middle != (card,):
        raise Stuck(f"{table.state.middle} went out, and not {card}")
