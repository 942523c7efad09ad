"""Whatever is tapped, with any arguments and however hastily, the game stays whole and shows no secret."""

from random import Random

import pytest

from tests.support.tables import TypedTable
from voice_referee.host.game import Game
from voice_referee.rules.actions import Command

STEPS = 150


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


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"box": True, "box_cards": 9},
        {"manual_reveal": True, "target": 2},
        {"game": "practice", "players": ("Ida",)},
    ],
)
def test_random_commands(options, seed=1):
    table, random = TypedTable.new(seed=seed, **options), Random(seed)
    for _ in range(STEPS):
        state = table.state
        if state.phase == "draw":
            fresh = [card.id for card in table.host.game.deck.cards if card.id not in state.in_play]
            table.do("cards", cards=fresh[: state.hand_size])
        elif state.phase in ("add", "retell") and random.random() < 0.3:
            table.host.type(table.story(*(state.hand or (state.due,))))
        for _ in range(random.randint(0, 2)):
            table.host.submit(any_command(table, random))
        table.host.advance(random.choice([0, 0, 2, 12]))
        state, snapshot = table.state, table.host.snapshot()
        assert len(set(state.in_play)) == len(state.in_play)
        if state.phase == "retell":
            shown = snapshot.question and snapshot.question.card
            hidden = set(state.pile[state.revealed :]) - {shown}
            assert not hidden & set(
                snapshot.model_dump_json(exclude={"subtitle", "question", "prompt"}).split('"')
            )
    assert table.named("reveal")
    assert Game.resume(table.host.game.path).state == table.state
