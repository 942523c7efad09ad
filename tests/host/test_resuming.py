"""A game that is killed and resumed is the game that it was, and its book is what was told, by whom."""

import shutil
from random import Random
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from tests.support.tables import OPENING, TypedTable
from voice_referee.host.game import Game


def killed(table):
    """Another process opens what is on the disk. The first had no time to close anything."""
    path = table.host.game.path
    return TypedTable(Game.resume(shutil.copy(path, path.with_stem(uuid4().hex))))


def whole(table):
    snapshot = table.host.snapshot()
    prompt = "" if snapshot.winners else snapshot.prompt  # Then it tells of the other copies' personal bests.
    return table.state, table.host.passages(), prompt, snapshot.question


def any_deed(table, random):
    """Something that a table does. None leans on words or on seconds from before it."""
    state, do = table.state, table.__class__.do
    if table.host.snapshot().question:
        name = random.choice(["yes", "yes", "no", "counts", "not_me", "undo"])
        return lambda each: do(each, name)
    if state.phase != "retell":
        cards = random.sample(state.new_cards, min(2, len(state.new_cards)))
        return random.choice(
            [
                lambda each: each.tell(*state.hand[:3]),
                lambda each: each.tell(*state.hand),
                lambda each: do(each, "order", cards=cards),
                lambda each: each.type("... 15"),
                lambda each: do(each, "undo"),
            ]
        )
    other = random.choice([player for player in state.players if player != state.teller] or state.players)
    name, price = (
        random.choice(["hourglass", "help", "give_up", "resume", "undo", "foul"]),
        random.randint(1, 2),
    )
    return random.choice(
        [
            lambda each: each.tell(state.due),
            lambda each: each.tell(*state.pile[state.revealed :]),
            lambda each: each.type(f"{OPENING} {each.story(state.pile[-1])}"),
            lambda each: each.type(f"{OPENING} It was an odd day with a whatsit. Referee, reveal"),
            lambda each: do(each, "helper", players=(other,), numbers=(price,)),
            lambda each: do(each, "offer_help", seat=other),
            lambda each: do(each, name),
            lambda each: do(each, name),
        ]
    )


@pytest.mark.parametrize(
    "options", [{}, {"game": "practice", "players": ("Ida",)}], ids=["fabula", "practice"]
)
@settings(
    max_examples=5, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@example(seed=127)
@given(seed=st.integers(0, 10_000))
def test_a_game_killed_after_every_deed_is_the_game_that_was_never_killed(options, seed):
    random = Random(seed)
    steady, unlucky = (TypedTable.new(seed=seed, auto_hourglass=0, **options) for _ in range(2))
    for _ in range(40):
        deed = any_deed(steady, random)
        deed(steady)
        deed(unlucky)
        unlucky = killed(unlucky)
        assert whole(unlucky) == whole(steady)
    assert steady.host.passages()


def test_a_journal_cut_after_any_line_opens_and_gives_no_words_or_cards_to_another_player(table):
    random = Random(1)
    for _ in range(30):
        if not table.host.snapshot().question and table.state.phase == "retell":
            table.type(f"{OPENING} I am {table.state.teller}. {table.story(table.state.due)}")
        any_deed(table, random)(table)
    path = table.host.game.path
    lines = path.read_bytes().splitlines(keepends=True)
    for count in range(1, len(lines)):
        path.write_bytes(b"".join(lines[:count]) + lines[count][:20])
        game = Game.resume(path)
        passages = game.passages(lambda events: "")
        for passage in passages:
            assert {name for name in game.state.players if name in passage.text} <= {passage.player}
        reveals = [event for step in game.steps for event in step.events if event.event == "reveal"]
        booked = [(passage.player, card) for passage in passages for card, term in passage.terms if term]
        assert sorted(booked) == sorted((each.player, each.card) for each in reveals if each.term)


def test_a_telling_that_was_killed_keeps_its_words_and_its_cards(table):
    pile = table.state.pile
    table.tell(*pile[:2])
    resumed = killed(table)
    resumed.retell()
    opening, retold, *_ = resumed.host.passages()
    assert len(opening.terms) == 6
    assert (retold.player, retold.text, tuple(dict(retold.terms))) == ("Silke", table.story(*pile), pile)


def test_a_late_that_counts_invents_no_telling(table):
    table.tell(table.state.pile[0], table.state.middle[0])
    table.type("...", "Referee, that counts")
    table.retell()
    for each in (table, killed(table)):
        assert [(passage.player, len(passage.terms)) for passage in each.host.passages()] == [
            ("Aaron", 6),
            ("Silke", 5),
        ]


def test_the_book_follows_corrections_of_the_order_and_of_real_cards():
    table = TypedTable.new(box=True)
    table.do("cards", cards=("rat", "onion", "map", "parrot", "key", "spoon"))
    table.tell("rat", "onion", "map", "parrot")
    table.do("order", cards=("key", "map"))
    table.tell("spoon")
    table.type("...")
    table.do("order", cards=("onion", "rat"))
    table.do("correct", cards=("spoon", "moon"))
    assert table.state.pile == ("onion", "rat", "key", "parrot", "map", "moon")
    assert tuple(dict(table.host.passages()[0].terms)) == table.state.pile
    table.do("pile", cards=table.state.pile[::-1])
    assert tuple(dict(killed(table).host.passages()[0].terms)) == table.state.pile


def test_after_a_break_that_counts_is_about_the_new_tellers_first_card(table):
    table.do("foul")
    resumed = killed(table)
    resumed.do("counts")
    assert (resumed.state.teller, resumed.state.revealed, len(resumed.state.middle)) == ("Mo", 1, 2)


@pytest.mark.parametrize("mishap", ["killed", "undo"])
def test_a_conference_stays_unjudged(table, mishap):
    table.tell(table.state.due)
    table.type("Referee, Mo helps me")
    if mishap == "killed":
        table = killed(table)
    else:
        table.type("Referee, undo")
    table.type(table.story(*reversed(table.state.pile)), table.story(*table.state.pile), "... 60")
    assert (table.state.revealed, table.named("question"), table.named("mistake")) == (1, [], [])
    table.type("Referee, carry on")
    table.retell()
    assert table.state.scores == {"Aaron": 0, "Silke": 1, "Mo": int(mishap == "killed")}


@pytest.mark.parametrize("mishap", ["killed", "undo"])
def test_a_card_that_was_shown_is_still_to_be_settled(table, mishap):
    table.type(OPENING, "It was an odd day with a whatsit", "Referee, reveal", "Yes")
    if mishap == "killed":
        table = killed(table)
    else:
        table.do("undo")
    assert table.host.snapshot().question.card == table.state.due
    assert "count?" in table.said[-1]
    table.type("No")
    assert [event.kind for event in table.named("mistake")] == ["wrong_term"]


def test_an_hourglass_that_was_running_starts_from_the_top(table):
    table.type("Referee, hourglass", "... 25")
    assert killed(table).host.snapshot().timer.left == 30
