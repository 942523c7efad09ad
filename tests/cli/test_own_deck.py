"""Thirty everyday nouns in a text file are enough for a whole spoken game."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.command import events_of, named, run
from voice_referee.api import Referee
from voice_referee.cards.articles import with_article
from voice_referee.host.game import Game
from voice_referee.host.registry import options_for

FOLDER = Path(__file__).parents[2] / "fixtures" / "own_deck"
NOUNS = (FOLDER / "nouns.txt").read_text("utf-8").split()
GAME = ("play", "--players", "Aaron,Silke", "--first", "Aaron", "--seed", "1", "--target", "2")
SPACED_AND_CASED = [f"  {noun.upper() if at % 2 else noun.title()} " for at, noun in enumerate(NOUNS)]
SAVED_AS = {
    "byte-order mark": "\ufeff" + "\n".join(NOUNS),
    "Windows line ends": "\r\n".join(NOUNS) + "\r\n",
    "semicolons between": ";".join(NOUNS),
    "semicolons after": "".join(f"{noun};;\n" for noun in NOUNS),
    "title row": "\n".join(["My everyday deck", *NOUNS]),
    "blank rows": "\n" + "\n\n".join(NOUNS) + "\n\n",
    "stray spaces and mixed case": "\n".join(SPACED_AND_CASED),
    "all at once": "\ufeffMy everyday deck;\r\n\r\n" + ";\r\n;\r\n".join(SPACED_AND_CASED),
}


def test_a_list_of_nouns_plays_a_whole_spoken_game():
    events = events_of(*GAME, "--deck", FOLDER / "nouns.txt", "--audio", FOLDER / "game.opus", "--json")
    assert ("sofa", "couch") in [(event["card"], event["term"]) for event in named(events, "reveal")]
    [mistake] = named(events, "mistake")
    assert (mistake["player"], mistake["kind"], mistake["card"]) == ("Aaron", "out_of_order", "ladder")
    assert (events[-1]["event"], events[-1]["scores"]) == ("winner", {"Aaron": 0, "Silke": 3})


def dealt(deck):
    """A game follows from its cards, its first state and what is heard."""
    options = options_for("fabula-rasa", players=("Aaron", "Silke"), seed=1, deck=str(deck))
    game = Game.new(options, save=False)
    return [replace(card, name=card.name.lower()) for card in game.deck.cards], game.state


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_game_is_the_same_however_the_list_was_saved(tmp_path, way):
    (tmp_path / "nouns.txt").write_bytes(SAVED_AS[way].encode())
    assert dealt(tmp_path / "nouns.txt") == dealt(FOLDER / "nouns.txt")


@pytest.mark.parametrize("words", [("judge", "--pile", "sofa", "--text", "A sofa."), (*GAME, "--typed")])
def test_what_is_skipped_is_named_beside_the_json(tmp_path, words):
    (tmp_path / "a.txt").write_text("\n".join(["My deck", *NOUNS]))
    done = run(*words, "--deck", tmp_path / "a.txt", "--json")
    assert 'voice-referee: a.txt, line 1: skipped the title "My deck".' in done.stderr.splitlines()
    assert done.returncode == 0 and all(line.startswith("{") for line in done.stdout.splitlines())


@pytest.mark.parametrize(("name", "said"), [("Washington, D.C.", "Washington, D.C."), ("KEYS", "key")])
def test_a_name_is_heard_whatever_its_capitals_and_commas(tmp_path, name, said):
    (tmp_path / "a.csv").write_text(f'"{name}"')
    (reveal,) = Referee(tmp_path / "a.csv").judge_text(f"Then {said} came up.", [name]).reveals
    assert not reveal.figurative


def test_the_referee_puts_no_article_before_a_name():
    names = ["Grandpa Joe", "Washington, D.C.", "The Eiffel Tower", "my bike"]
    assert [with_article(name) for name in [*names, "Teddy bear"]] == [*names, "the Teddy bear"]
