"""Chatter, nicknames, asides, fishing and oblique terms, through the real host."""

import pytest

from tests.support.tables import OPENING, TypedTable
from voice_referee.host.game import Game

HAND = ("monkey", "volcano", "iceberg", "parrot", "crab", "pearl")
STORY = "A monkey on a volcano saw an iceberg, a parrot, a crab and a pearl."


def opening():
    table = TypedTable.new(box=True)
    table.do("cards", cards=HAND)
    return table


def retelling(*story):
    """The volcano is out, and Silke has begun."""
    table = opening()
    table.type(*(story or [STORY]), "...")
    table.do("roll", numbers=(table.state.pile.index("volcano") + 1,))
    table.type(OPENING)
    return table


def told(table):
    return table.state.pile[: table.state.revealed]


def questions(table):
    return [asked.kind for asked in table.named("question")]


@pytest.mark.parametrize(
    "talk",
    [
        ["Ugh, why did I have to get the crab?", "What on earth do I do with a pearl?"],
        ["The crab pinches the pearl.", f"No, let me start again. {OPENING}"],
    ],
)
def test_the_pile_follows_the_story_and_not_the_talk_before_it(talk):
    table = opening()
    table.type(*talk, STORY)
    assert table.state.pile == HAND
    assert tuple(dict(table.host.passages()[0].terms)) == HAND


def test_a_bare_recital_of_the_whole_hand_gives_its_order():
    table = opening()
    table.type("A monkey, a volcano, an iceberg, a parrot, a crab and a pearl", "...", "...")
    assert table.state.pile == HAND


def test_the_opening_words_in_mid_story_take_nothing_back():
    table = opening()
    table.type("A monkey sat on a volcano.", "And you won't believe what he saw: an iceberg.")
    assert table.state.pile == HAND[:3]


def test_a_card_that_is_claimed_late_goes_where_it_was_told():
    table = opening()
    table.type("A monkey on a volcano felt a bit chilly.", "Then came a parrot, a crab and a pearl.")
    table.do("that_was", cards=("iceberg",))
    assert table.state.pile == HAND


def test_a_card_is_moved_and_read_back():
    table = opening()
    table.type(STORY)
    table.do("place", cards=("monkey", "parrot"), choices=("after",))
    assert table.state.pile == ("volcano", "iceberg", "parrot", "monkey", "crab", "pearl")
    assert table.said[-1] == "Now the monkey comes after the parrot."


def test_a_correction_in_the_next_retelling_withdraws_the_foul_and_keeps_the_words():
    table = retelling()
    table.type("A monkey was pinched by a crab on an iceberg.")
    assert questions(table) == ["objection"]
    table.do("place", cards=("crab", "iceberg"), choices=("before",))
    assert (told(table), table.host.snapshot().question) == (("monkey", "crab", "iceberg"), None)
    assert list(dict(table.host.passages()[0].terms))[:4] == ["monkey", "volcano", "crab", "iceberg"]


@pytest.mark.parametrize(
    ("named", "nickname"),
    [
        ("a parrot called Hubert", "Hubert"),
        ("a parrot, and we all call him Captain Biscuit", "Captain Biscuit"),
        ("Winifred the parrot", "winifred"),
        ("a parrot which the crew calls the wireless", "the wireless"),
    ],
)
def test_a_nickname_tells_its_card_also_after_a_resume(named, nickname):
    table = retelling(f"A monkey on a volcano saw an iceberg, and {named}.", "Then came a crab and a pearl.")
    table = TypedTable(Game.resume(table.host.game.path))
    table.type(f"A monkey sat on an iceberg with {nickname}.")
    assert (told(table)[-1], questions(table)) == ("parrot", [])


def test_a_players_name_is_learnt_only_when_the_table_says_so():
    table = retelling(
        "A monkey called Silke sat on a volcano.", "It saw an iceberg, a parrot, a crab, a pearl."
    )
    table.type("Along came Silke.")
    assert not told(table)
    table.do("means", cards=("Silke", "monkey"))
    assert told(table) == ("monkey",)


def test_that_counts_learns_no_word_unless_it_is_clear_which():
    table = retelling()
    table.type("I met my old schoolmate, and then the plumber turned up with his invoice.")
    table.do("counts")
    assert (told(table), table.state.accepted["monkey"]) == (("monkey",), ("monkey",))
    assert "Which words" in table.said[-1]


def test_the_learnt_word_in_a_request_is_the_one_forgotten():
    table = retelling()
    table.do("means", cards=("gumboil", "monkey"))
    table.do("means", cards=("Boris", "monkey"))
    table.type("Referee, erase gumboil, that's not a word for the monkey.")
    assert table.state.accepted["monkey"] == ("monkey", "boris")


def test_a_word_is_forgotten():
    table = retelling()
    table.do("means", cards=("gumboil", "monkey"))
    table.do("forget")
    table.type("In came a gumboil.")
    assert (told(table), table.said[-1]) == ((), "I have forgotten that word.")


@pytest.mark.parametrize(
    "aside",
    [
        "Does the crab come next? No, that was later.",
        "Sorry, is the volcano still in or did it go out?",
        "It scratched its head, and, wait, is it the crab now? No.",
        "And that was his pearl of wisdom.",
    ],
)
def test_an_aside_is_no_foul(aside):
    table = retelling()
    table.type("A monkey came aboard.", aside, "It rammed an iceberg.")
    assert (told(table), questions(table)) == (("monkey", "iceberg"), [])


@pytest.mark.parametrize(
    "fishing",
    [
        "Then some sort of animal came along.",
        "I saw a turtle or a monkey or a seagull.",
        "In came a monkey? A cat? A rat?",
        "Give me a second, I had it just now.",
    ],
)
def test_fishing_wins_no_card_unasked_even_when_the_sand_runs_out(fishing):
    table = retelling()
    table.type(fishing)
    while not (table.named("mistake") or table.host.snapshot().question or told(table)):
        table.type("...")
    assert not told(table)


def test_an_oblique_term_is_flipped_or_asked_about_within_three_seconds():
    table = retelling()
    table.type("A monkey came aboard.", "Then we hit something very large and chilly.", "... 3")
    assert len(told(table)) == 2 or questions(table) == ["check"]


def test_the_story_may_go_on_over_a_check():
    table = retelling()
    table.type("Then some sort of animal came along.", "... 3")
    assert questions(table) == ["check"]
    table.type("It was a monkey on an iceberg.")
    assert (told(table), table.host.snapshot().question) == (("monkey", "iceberg"), None)


def test_an_unanswered_check_shows_nothing_and_costs_nothing():
    table = retelling()
    table.type("Then some sort of animal came along.", "... 3", "... 6")
    assert (questions(table), told(table), table.named("mistake")) == (["check"], (), [])


def test_words_after_an_overruled_foul_need_not_be_said_again():
    table = retelling()
    table.type("A monkey fled from the volcano onto an iceberg with a parrot.")
    table.do("not_me")
    assert told(table) == ("monkey", "iceberg", "parrot")
