"""Whatever is tapped, with any arguments and however hastily, the game stays whole and shows no secret."""

import re
from collections import defaultdict
from random import Random

import pytest

from tests.support.tables import TypedTable
from voice_referee.host.game import Game
from voice_referee.rules.actions import Command

STEPS = 150
PHONE = "Silke"


def any_command(table, random):
    state = table.state
    action = random.choice(table.host.snapshot().actions)
    cards = random.choice(
        [state.hand, state.in_play, [card.id for card in table.host.game.deck.cards], ["", "?"]]
    )
    count = min(len(cards), random.choice([0, 1, 1, 2, state.hand_size]))
    return Command(
        name=action.name if action.name != "pause" or random.random() < 0.3 else "no-such-command",
        players=random.sample([*state.players, "Ida", ""], random.randint(0, 1)),
        numbers=random.sample(range(-1, 8), random.randint(0, 1)),
        cards=random.sample(cards, count),
        choices=random.sample(["early_reveal", "forgotten", "nonsense"], random.randint(0, 1)),
    )


def given_away(table, viewer, said):
    """Hidden cards that are named anywhere in what the viewer is sent, each with the text around it."""
    state, snapshot = table.state, table.host.snapshot(viewer)
    hidden = set(state.pile[state.revealed :] if state.phase == "retell" else ())
    hidden -= {snapshot.question and snapshot.question.card}
    hidden -= set(getattr(state, "hinted", ()))
    if state.teller == PHONE != viewer and state.box_stock is None:
        hidden |= set(state.hand)
    caption = " ".join(segment.text for segment in snapshot.caption)
    rest = " | ".join(strings(snapshot.model_dump(mode="json", exclude={"caption"})))
    # What the storyteller has said in this turn may be captioned and quoted, and no more than that.
    unquoted = re.sub(r'I heard "[^"]*"', "", rest)
    return [
        (card, found[0])
        for card in sorted(hidden)
        for name in {card, table.host.card(card).name}
        for text in [unquoted if card in said else f"{caption} | {rest}"]
        if (found := re.search(rf"[^|]*\b{re.escape(name)}\b[^|]*", text, re.IGNORECASE))
    ]


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"screen": False},
        {"box": True, "box_cards": 9},
        {"manual_reveal": True, "target": 2},
        {"game": "practice", "players": ("Ida",)},
    ],
)
def test_random_commands(options, seed=1):
    table, random = TypedTable.new(seed=seed, **options), Random(seed)
    if not options.get("box"):  # Real cards are named aloud.
        table.host.set_phones([PHONE])
    said = defaultdict(set)
    for _ in range(STEPS):
        state = table.state
        if state.phase == "draw":
            fresh = [card.id for card in table.host.game.deck.cards if card.id not in state.in_play]
            table.do("cards", cards=fresh[: state.hand_size])
        elif state.phase in ("add", "retell") and random.random() < 0.3:
            cards = state.hand or (state.due,)
            said[state.turns].update(cards)
            table.host.type(table.story(*cards))
        for _ in range(random.randint(0, 2)):
            table.host.submit(command := any_command(table, random))
            said[state.turns].update(command.cards[:1] if command.name == "that_was" else ())
        table.host.advance(random.choice([0, 0, 2, 12]))
        state = table.state
        assert len(set(state.in_play)) == len(state.in_play)
        for viewer in (None, *state.players):
            assert given_away(table, viewer, said[state.turns]) == []
    assert table.named("reveal")
    assert Game.resume(table.host.game.path).state == table.state
