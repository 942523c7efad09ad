"""Whole games and the set-up by typed German, through the real host."""

import pytest

from tests.support.tables import TypedTable
from voice_referee.cards.model import Deck
from voice_referee.host.game import Game
from voice_referee.session.setup_script import SetupOptions, SetupScript

pytestmark = pytest.mark.usefixtures("german")

PLAYERS = ("Jürgen", "Ayşe", "Kai")
DECK = """Figuren:
Ein Dachs mit tadellosen Tischmanieren
Ein Drache, der Angst vor Kerzen hat
Orte:
Ein Supermarkt auf dem Mond
Eine Burg aus Käse
"""


def test_polterfass_with_the_real_box_is_played_to_its_end():
    table = TypedTable.new("polterfass", PLAYERS, box=True, target=15)
    table.type(
        "Schiri, ich hab neun, fünf, drei, drei, einen Verdoppler und einen Zerstörer gewürfelt.",
        "Schiri, noch mal mit beiden Sonderfässern.",
        "Ein Verdoppler und ein Zerstörer.",
        "Schiedsrichter, mach mal den Zapfhahn zu.",
        "Schiri, zerstör die Drei und verdoppel die Neun.",
        "Ayşe hat drei und fünf bestellt.",
        "Dreizehn, ich hatte Durst.",
    )
    assert table.state.totals == {"Jürgen": 5, "Ayşe": 8, "Kai": 13}
    table.type("Schiri, wie steht's?")
    assert "13" in table.said[-1]
    table.type("Schiri, es steht 'ne Acht.", "Ich würfle noch mal.", "Alle umgefallen.")
    table.type("Kai hat sieben bestellt, Jürgen ein Bier.")
    assert table.state.totals == {"Jürgen": 6, "Ayşe": 8, "Kai": 20}
    assert table.state.winners == ("Kai",)
    assert not table.named("refused")


def test_tale_weavers_is_played_to_its_end(tmp_path):
    (tmp_path / "deck.txt").write_text(DECK, encoding="utf-8")
    table = TypedTable.new("tale-weavers", PLAYERS, deck=str(tmp_path / "deck.txt"), screen=False, target=2)

    def weave():
        for done in ("Schiri, ich bin fertig.", "Das war's, Schiri."):
            table.type(f"Und plötzlich geschah es: {table.state.to_work_in[0]}.", done)

    table.type("Schiri, ich behalte den Dachs und den Supermarkt.")
    table.type("Ein höflicher Dachs ging auf dem Mond einkaufen. Schiri, fertig.")
    weave()
    table.type("Schiri, Kais Geschichte war am besten.")
    assert table.state.points["Kai"] == 1
    table.type("Dieselbe.")
    weave()
    table.type("Schiedsrichterin, der Punkt geht an Ayşe.", "Eine neue, bitte.")
    table.type("Schiri, ich nehm den Drachen in der Burg.")
    table.type("Ein Drache wohnte in einer Burg aus Käse.", "Schiri, Ende.")
    weave()
    table.type("Schiri, der Kai gewinnt.")
    assert table.state.winners == ("Kai",)
    assert not table.named("refused")


def test_a_game_is_set_up_and_nouns_are_not_taken_for_players():
    options, deck = SetupOptions(game="setup", players=()), Deck("", ())
    table = TypedTable(
        Game(options, deck, SetupScript.start(options, deck, ""), resumed=False, script_type=SetupScript)
    )
    table.type("Lass uns Polterfass spielen.", "Bier und Brezeln.")
    assert (table.state.game, table.state.names) == ("polterfass", ())
    table.type("Jürgen, Ayşe und der Kai.", "Ja.")
    assert table.state.winners == PLAYERS
