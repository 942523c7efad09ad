from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.commands.moments import PLAYERS, moment
from voice_referee.cards.loading import load_deck
from voice_referee.hearing.words import Guess, Word, typed_words
from voice_referee.language.numbers import spelt_out
from voice_referee.rules.actions import Action
from voice_referee.talk.parser import Parser

seeded = settings(derandomize=True, deadline=None, max_examples=40, database=None)


@pytest.fixture(scope="module")
def read(embed):
    moments = {}

    def read(said, at="telling", **changes):
        now = moments[at] = moments.get(at) or moment(at)
        words = typed_words(said) if isinstance(said, str) else said
        reading = Parser(now.phrasebook, embed).read(words, replace(now.context, **changes))
        return reading and reading.command.model_dump(exclude_defaults=True, exclude={"words"})

    return read


@pytest.mark.parametrize(
    ("said", "at", "name", "arguments"),
    [
        ("could you flip the timer over, please", "telling", "hourglass", {}),
        ("turn the our glass", "telling", "hourglass", {}),
        ("that was at me", "called", "not_me", {}),
        ("turn the hourglas", "telling", "hourglass", {}),
        ("fowl, too early", "telling", "foul", {"choices": ("early_reveal",)}),
        ("Silky helps me for to cards", "telling", "helper", {"players": ("Silke",), "numbers": (2,)}),
        ("Silke helps me too", "telling", "helper", {"players": ("Silke",)}),
        ("skip Shao Ming", "between", "skip_player", {"players": ("Xiaoming",)}),
        ("Shivon is leaving", "between", "remove_player", {"players": ("Siobhan",)}),
        ("add Zoë", "between", "add_player", {"players": ("Zoë",)}),
        ("Will is joining", "between", "add_player", {"players": ("Will",)}),
        ("that was the saber", "placing", "that_was", {"cards": ("sabre",)}),
        (
            "the rat comes after the bell",
            "placing",
            "place",
            {"cards": ("rat", "bell"), "choices": ("after",)},
        ),
        (
            "before the rat comes the bell",
            "placing",
            "place",
            {"cards": ("bell", "rat"), "choices": ("before",)},
        ),
        (
            "the key goes between the rat and the bell",
            "placing",
            "place",
            {"cards": ("key", "rat"), "choices": ("after",)},
        ),
        ("the whale was last", "placing", "place", {"cards": ("whale",), "choices": ("last",)}),
        ("switch the map and the hat", "placing", "place", {"cards": ("map", "hat"), "choices": ("swap",)}),
        ("the order is rat, bell, key", "placing", "order", {"cards": ("rat", "bell", "key")}),
        ("Gerald is the parrot", "placing", "means", {"cards": ("Gerald", "parrot")}),
        ("by Big Sue I mean the whale", "placing", "means", {"cards": ("Big Sue", "whale")}),
        ("the crab is called Colin", "placing", "means", {"cards": ("Colin", "crab")}),
        ("forget that word", "placing", "forget", {}),
        ("forget the word postman", "placing", "forget", {"cards": ("postman",)}),
        ("postman doesn't mean the parrot", "placing", "forget", {"cards": ("postman",)}),
        ("I drew a carrot and a fire engine", "box", "cards", {"cards": ("carrot", "fire-engine")}),
        ("my cards are rat tin can teapot", "box", "cards", {"cards": ("rat", "tin-can", "teapot")}),
        ("a hat, not a cat", "box", "correct", {"cards": ("cat", "hat")}),
        ("I rolled a for", "box", "roll", {"numbers": (4,)}),
        ("I rolled 953", "barrels", "barrels", {"numbers": (9, 5, 3)}),
        ("9-5 and two threes", "barrels", "barrels", {"numbers": (9, 5, 3, 3)}),
        ("Aaron ordered 14", "bill", "order", {"players": ("Aaron",), "numbers": (14,)}),
        ("the twin one", "choosing", "favourite", {"cards": ("twin",)}),
        ("the one about noodles", "choosing", "favourite", {"cards": ("spaghetti",)}),
        ("we are Ana, Bo and Li", "setup", "players", {"players": ("Ana", "Bo", "Li")}),
        ("let's play polter fuss", "setup", "game", {"choices": ("polterfass",)}),
    ],
)
def test_reads_a_command_with_its_arguments(read, said, at, name, arguments):
    assert read(said, at) == {"name": name, **arguments}


def test_a_command_that_is_not_on_offer_is_still_recognised(read):
    assert read("turn the hourglass", "paused") == {"name": "hourglass"}


def test_what_is_on_offer_decides_between_two_meanings(read):
    assert read("let's continue", "next_round") == {"name": "same_story"}
    assert read("let's continue", "next_round", actions=moment("paused").context.actions) == {
        "name": "resume"
    }


@pytest.mark.parametrize(
    ("said", "at"),
    [
        ("order a taxi", "telling"),
        ("I do not want to give up", "telling"),
        ("never close the tap", "serving"),
        ("the barrels show", "barrels"),
        ("double the", "specials"),
        ("that was me", "called"),
        ("I rolled nine, mumble, three", "barrels"),
        ("remove Wolfgang", "between"),
        ("bananas and custard", "box"),
    ],
)
def test_makes_no_guess(read, said, at):
    assert read(said, at) is None


def test_a_label_on_offer_outranks_the_phrasebook(read):
    assert read("next player", "between") == {"name": "skip_player"}
    assert read("next player", "between", actions=[Action(name="roll", label="Next player")]) == {
        "name": "roll"
    }


def test_okay_is_no_objection(read):
    objection = [
        Action(name="yes", label="Objection", bare=True),
        Action(name="no", label="Fair call", bare=True),
    ]
    assert read("Okay.", "question") == {"name": "yes"}
    assert read("Okay.", "question", actions=objection) == {"name": "no"}
    assert read("No objection.", "question", actions=objection) == {"name": "no"}
    assert read("Objection!", "question", actions=objection) == {"name": "yes"}


def test_a_name_as_like_one_player_as_another_is_neither(read):
    assert read("remove Jen", "between", players=("Ben", "Ken")) is None
    assert read("remove Ken", "between", players=("Ben", "Ken"))["players"] == ("Ken",)


def test_the_engines_guess_stands_in_for_a_name(read):
    words = [Word("remove", 0, 0.4), Word("today's", 0.4, 1, guesses=(Guess("Tadeusz", 0.8, 1),))]
    assert read(words, "between")["players"] == ("Tadeusz",)


@seeded
@given(st.text(max_size=60), st.sampled_from(["telling", "box", "choosing", "barrels", "bill", "setup"]))
def test_any_text_is_read_or_refused(read, text, at):
    command = read(text, at)
    assert command is None or command["name"] in {phrasing.command for phrasing in moment(at).phrasebook}


@seeded
@given(
    st.sampled_from(PLAYERS), st.integers(0, 99), st.booleans(), st.sampled_from([str, str.upper, str.lower])
)
def test_an_order_keeps_its_player_and_number_however_it_is_written(read, player, mugs, in_words, case):
    number = "-".join(spelt_out(str(mugs))) if in_words else mugs
    expected = {"name": "order", "players": (player,), "numbers": (mugs,)}
    assert read(case(f"{player} ordered {number}."), "bill") == expected


@seeded
@given(st.lists(st.integers(2, 9), min_size=1, max_size=7), st.sampled_from([" ", ", ", "-", "", " and "]))
def test_barrels_keep_their_order(read, barrels, between):
    assert read(f"I rolled {between.join(map(str, barrels))}", "barrels")["numbers"] == tuple(barrels)


@seeded
@given(
    st.lists(st.sampled_from(load_deck().cards), min_size=1, max_size=6, unique=True),
    st.sampled_from([" ", ", ", " and the "]),
)
def test_drawn_cards_keep_their_order(read, cards, between):
    said = f"my cards are {between.join(card.name for card in cards)}"
    assert read(said, "box") == {"name": "cards", "cards": tuple(card.id for card in cards)}
