import pytest

from voice_referee.cards.loading import BUILT_IN_DECKS, load_deck
from voice_referee.judging.scoring.scenery import scenery_of


def test_only_the_sailors_deck_has_pirates():
    decks = [name for name in BUILT_IN_DECKS if "pirate" in scenery_of(load_deck(name).name)]
    assert decks == ["seemannsgarn"]
    assert "pirate" not in scenery_of("Our holiday")


@pytest.mark.parametrize("name", BUILT_IN_DECKS)
def test_a_built_in_deck_adds_to_the_scenery_of_any_deck(name):
    deck = load_deck(name)
    assert set(scenery_of(deck.name)) > set(scenery_of("Our holiday")) >= {"house", "cheers folks"}


@pytest.mark.parametrize("name", BUILT_IN_DECKS)
def test_no_card_is_named_by_its_decks_own_scenery(name):
    deck = load_deck(name)
    own = set(scenery_of(deck.name)) - set(scenery_of(""))
    assert own & {word.lower() for card in deck.cards for word in (card.name, *card.terms)} == set()
