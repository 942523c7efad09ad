"""Thirty everyday nouns in a text file are enough for a whole spoken game."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.command import events_of, named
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
