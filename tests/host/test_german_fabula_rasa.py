"""Whole games of Fabula Rasa by typed German, through the real host."""

import re

import pytest

from tests.support.tables import TypedTable
from voice_referee.cards.loading import load_deck
from voice_referee.games.fabula_rasa.rules.state import FabulaState
from voice_referee.host.game import Game
from voice_referee.host.registry import options_for

pytestmark = pytest.mark.usefixtures("german")

OPENING = "Prost, Leute! Ihr glaubt nicht, was mir passiert ist."
LINES = {
    "rat": "Eine Schiffsratte lief übers Deck.",
    "barrel": "Wir versteckten uns in zwei Fässern.",
    "monkey": "Ein Äffchen lachte uns aus.",
    "anchor": "Da warf ich den Anker.",
    "onion": "Zum Essen gab es nur Zwiebeln.",
    "lighthouse": "Endlich sahen wir den Leuchtturm.",
    "spoon": "Ich winkte mit dem Loeffel.",
    "volcano": "Dann brach der Vulkan aus.",
    "crown": "Ich bekam eine Krone.",
    "parrot": "Die klaute mir ein Papagei.",
}
ENGLISH = re.compile(r"\b(the|and|you|is|card|barrel|monkey|anchor|onion|lighthouse|spoon|parrot)\b", re.I)


def tell(table, cards):
    table.type(*(LINES[card] for card in cards))


def question(table):
    asked = table.host.snapshot().question
    return asked and asked.kind


def test_a_game_with_an_objection_a_break_and_a_foul_is_played_to_its_end():
    players = ("Jule", "Malte")
    options = options_for("fabula-rasa", players=players, first="Jule", seed=1, target=2)
    state = FabulaState(players=players, teller="Jule", stock=tuple(LINES), fixed_target=2)
    table = TypedTable(Game(options, load_deck("seemannsgarn"), state, resumed=False))
    table.type(OPENING)
    tell(table, list(LINES)[:6])
    table.type("...")
    assert (table.state.teller, table.state.phase) == ("Malte", "retell")

    pile = table.state.pile
    table.type(OPENING)
    tell(table, [pile[0], table.state.middle[0]])
    assert question(table) == "objection"
    table.type("Einspruch! Das hab ich nie gesagt.")
    assert not question(table)
    assert not table.named("mistake")

    table.type("Moment mal, ich muss aufs Klo.")
    assert table.host.snapshot().paused
    tell(table, pile[1:2])
    table.type("So, weiter geht's.")
    assert not table.host.snapshot().paused
    assert table.state.revealed == 1

    tell(table, pile[1:])
    assert table.named("flawless")
    tell(table, table.state.hand)
    table.type("...")

    assert table.state.teller == "Jule"
    tell(table, [table.state.pile[0], table.state.middle[0]])
    table.type("Nee, stimmt schon.")
    assert len(table.named("mistake")) == 1

    assert table.state.teller == "Malte"
    tell(table, table.state.pile)
    assert table.state.winners == ("Malte",)
    assert not [line for line in table.said if ENGLISH.search(line)]


def test_a_game_with_real_cards_is_played_to_its_end():
    table = TypedTable.new(players=("Jule", "Malte"), box=True, target=2)
    table.type("Schiri, meine Karten sind Ratte, Käse, Boot, Fahrrad, Stiefel und Zahnbürste")
    assert "der Ratte, dem Käse, dem Boot, dem Fahrrad, dem Stiefel und der Zahnbürste" in table.said[-1]
    story = {
        "Fahrrad": "Ich kam mit zwei Fahrrädern zum Hafen.",
        "Boot": "Dort lag ein Ruderboot.",
        "Ratte": "Darin saß eine Ratte.",
        "Käse": "Sie fraß meinen Kaese.",
        "Stiefel": "Ich warf mit dem Stiefel.",
        "Zahnbürste": "Mir blieb nur die Zahnbürste.",
        "Gitarre": "Die tauschte ich gegen eine Gitarre.",
        "Kaktus": "Dann fiel ich in einen Kaktus.",
    }

    def names(cards):
        return [table.host.card(card).name for card in cards]

    table.type(OPENING, *list(story.values())[:6], "...", "Ich habe eine Drei gewürfelt")
    assert names(table.state.middle) == ["Ratte"]
    table.type(*(story[name] for name in names(table.state.pile)))
    table.type("Schiri, meine Karten sind Kaktus und Gitarre", story["Gitarre"], story["Kaktus"])
    table.type("Schiri, ich habe eine Eins gewürfelt")
    assert names(table.state.pile) == ["Boot", "Käse", "Stiefel", "Zahnbürste", "Gitarre", "Kaktus"]

    table.type("Schiri, ich gebe auf", "Jo, leider.")
    table.type(*(story[name] for name in names(table.state.pile)))
    assert table.state.winners == ("Malte",)
    assert not table.named("refused")
    assert Game.resume(table.host.game.path).state == table.state
