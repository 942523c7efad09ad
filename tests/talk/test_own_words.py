"""Requests that fit no phrasing. These wordings are not among the sentences that were fitted on."""

from dataclasses import replace

import pytest

from benchmarks.commands.moments import moment
from tests.support.tables import TypedTable
from voice_referee.games.fabula_rasa.retelling import overrulings
from voice_referee.hearing.words import Heard, typed_words
from voice_referee.host.commands.suggestions import pardon
from voice_referee.rules.actions import Action, Command
from voice_referee.talk.context import Context
from voice_referee.talk.phrasebook import load_phrasebook
from voice_referee.talk.router import Router


@pytest.fixture
def commands(embed):
    def commands(text, at):
        now = moment(at) if isinstance(at, str) else at
        routed = Router(now.phrasebook, embed).hear(Heard(typed_words(text)), now.context)
        found = (item for item in routed if isinstance(item, Command))
        return [command.model_dump(exclude_defaults=True, exclude={"words"}) for command in found]

    return commands


@pytest.mark.parametrize(
    ("said", "at", "name", "arguments"),
    [
        ("he mentioned it and you never noticed", "telling", "counts", {}),
        ("my mind's a total blank, I'm beaten", "telling", "give_up", {}),
        ("scrap that, it was an accident", "telling", "undo", {}),
        ("so where had we stopped?", "telling", "whose_turn", {}),
        ("she jumped over two of them", "telling", "foul", {"choices": ("out_of_order",)}),
        ("Silke is bailing me out for two", "telling", "helper", {"players": ("Silke",), "numbers": (2,)}),
        ("we've all got drinks, off we go", "paused", "resume", {}),
        ("Aaron's bus is coming, he's heading off", "between", "remove_player", {"players": ("Aaron",)}),
        ("my neighbour Priya wants in", "between", "add_player", {"players": ("Priya",)}),
        ("treat Old Bess as the whale", "placing", "means", {"cards": ("Old Bess", "whale")}),
        ("at ours a whale is called a wubby", "placing", "means", {"cards": ("wubby", "whale")}),
        ("the whale isn't called Boris", "placing", "forget", {"cards": ("Boris",)}),
        ("Wal is German for whale", "placing", "means", {"cards": ("Wal", "whale")}),
        ("I'd like the mum, at the zoo I suppose", "keeping", "keep", {"cards": ("mother", "food-court")}),
        ("I'm not risking any more", "serving", "close_tap", {}),
        ("ditch the five", "specials", "specials", {"numbers": (5,), "choices": ("destroy",)}),
        ("write Silke down for nine", "bill", "order", {"players": ("Silke",), "numbers": (9,)}),
    ],
)
def test_a_request_in_other_words(commands, said, at, name, arguments):
    assert commands(f"Referee, {said}", at) == [{"name": name, **arguments}]


@pytest.mark.parametrize(
    ("text", "at"),
    [
        ("Referee, fetch me a lemonade.", "telling"),
        ("Referee, I really don't give up.", "telling"),
        ("Referee, Wolfgang is heading home.", "between"),
        ("Referee, Wolfgang went with nine.", "bill"),
        ("Referee or no referee, he had skipped two meals.", "telling"),
        ("He mentioned it and you never noticed.", "telling"),
        ("Roll again!", "serving"),
        ("Stick!", "serving"),
        ("No.", "bill"),
    ],
)
def test_no_command_is_guessed(commands, text, at):
    assert commands(text, at) == []


def test_the_wake_word_may_come_last(commands):
    assert commands("Who is winning, Referee?", "telling") == [{"name": "score"}]


@pytest.mark.parametrize(
    ("text", "at", "command"),
    [
        ("Eleven, it was a hot day", "bill", {"name": "order", "numbers": (11,)}),
        ("half a dozen", "bill", {"name": "order", "numbers": (6,)}),
        ("only a four", "bill", {"name": "order", "numbers": (4,)}),
        (
            "Aaron took three and Silke went for a dozen",
            "bill",
            {"name": "order", "players": ("Aaron", "Silke"), "numbers": (3, 12)},
        ),
        ("I'll stick there", "serving", {"name": "close_tap"}),
        ("the five", "specials", {"name": "specials", "numbers": (5,)}),
    ],
)
def test_an_answer_in_the_tavern_needs_no_wake_word(commands, text, at, command):
    assert commands(text, at) == [command]


@pytest.mark.parametrize(
    ("said", "cards"),
    [
        (
            "my cards are a cat with a hat, the bell and a girl in a boat",
            "cat-with-a-hat bell girl-in-a-boat",
        ),
        (
            "I drew, er, some kind of tower, a fox on, um, a swing, and a maze I guess",
            "tower fox-on-a-swing maze",
        ),
        (
            "I drew a black and white cow, a watering can and a new moon",
            "black-and-white-cow watering-can new-moon",
        ),
        ("my cards are a man holding a lamp a king the whale", "man-holding-a-lamp king whale"),
    ],
)
def test_a_picture_is_one_card(commands, said, cards):
    assert commands(f"Referee, {said}", "box") == [{"name": "cards", "cards": tuple(cards.split())}]


def test_a_game_without_examples_keeps_its_commands_and_gains_the_tables(tmp_path, commands):
    book = tmp_path / "darts.toml"
    book.write_text('[commands]\nthrow = "i throw the dart"')
    actions = [Action(name="throw", label="Throw"), Action(name="score", label="The score", minor=True)]
    darts = replace(moment("telling"), phrasebook=load_phrasebook("table", book), context=Context(actions))
    assert commands("Referee, I throw the little dart", darts) == [{"name": "throw"}]
    assert commands("Referee, how far ahead am I?", darts) == [{"name": "score"}]


def test_the_referee_says_what_would_work():
    table = TypedTable.new()
    table.add_cards()
    table.type("Referee, give her a clue")
    assert "Referee, I need help" in table.said[-1]
    table.type("Referee, fetch me a lemonade")
    assert table.said[-1].startswith("Sorry, I didn't catch that. Say") and "Reveal" in table.said[-1]
    assert pardon("counts", overrulings()) == [
        "Sorry, I didn't catch that. You can say: Referee, That counts."
    ]


def test_two_cards_are_swapped():
    table = TypedTable.new()
    table.tell(*table.state.hand)
    first, *middle, last = table.state.pile
    table.type(f"Referee, swap the {table.host.card(first).name} and the {table.host.card(last).name}")
    assert table.state.pile == (last, *middle, first)


def test_the_tavern_answers_questions():
    table = TypedTable.new("polterfass")
    table.type("Referee, how much beer have we got?")
    assert table.said[-1] == "No barrel stands."
    table.type("Referee, what's the doubler for?")
    assert "count twice" in table.said[-1]
