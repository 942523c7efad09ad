import pytest

from benchmarks.games.kits import kits
from benchmarks.lines import holds, names_of, naming
from voice_referee.cards.loading import load_deck


def card(card_id):
    return next(card for card in load_deck("seemannsgarn").cards if card.id == card_id)


@pytest.mark.parametrize(
    ("line", "name", "is_held"),
    [
        ("Wir saßen in den Rumfässern.", "Fass", True),
        ("Ein Kätzchen kam.", "Katze", True),
        ("der schluessel klemmt", "Schlüssel", True),
        ("auf dem fliegenden Teppich", "fliegender Teppich", True),
        ("Die Katzenklappe klemmt.", "Katze", False),
        ("Ich hab eine Beule.", "Eule", False),
        ("an der Bar", "Bär", False),
    ],
)
def test_a_german_name_is_found_in_its_forms(german, line, name, is_held):
    assert holds(line, name) == is_held


def test_an_english_name_is_found_only_whole_or_in_the_plural():
    assert holds("Two crow's nests", "crow's nest")
    assert not holds("A pirate and a brat", "rat")
    assert naming(card("rat"), "that_was") == "Referee, that was the rat."


def test_german_players_name_a_card_with_its_article_and_never_by_its_id(german):
    assert naming(card("anchor"), "that_was") == "Schiri, das war der Anker."
    assert names_of(card("hat")) == ("Hut",)


def test_the_german_kits_hold_cards_of_their_decks(german):
    for kit in kits("tuning"):
        assert len(kit.cards.keys() & {card.id for card in load_deck(kit.deck).cards}) == 20
