from collections import Counter
from xml.etree import ElementTree

import pytest

from voice_referee.cards.loading import BUILT_IN_DECKS, find_cards, load_deck
from voice_referee.cards.model import Card
from voice_referee.cards.names import card_id
from voice_referee.cards.pictures import picture
from voice_referee.errors import RefereeError

SEEMANNSGARN_IDS = """
crows-nest rat kraken parrot spoon sabre tin-can onion island grappling-hook compass rope
anchor cannon treasure-chest map barrel bottle mermaid shark whale lighthouse storm skull wooden-leg eyepatch
spyglass lantern key coin pistol flag hammock monkey coconut crab seagull turtle net pearl bell hat boot dice
accordion ghost volcano moon helm shovel crown book iceberg cage cat"""


@pytest.fixture(params=BUILT_IN_DECKS)
def deck(request):
    return load_deck(request.param)


def test_the_default_deck_keeps_its_ids():
    assert [card.id for card in load_deck().cards] == SEEMANNSGARN_IDS.split()


def test_every_card_has_terms_hints_and_descriptions(deck):
    assert len(deck.cards) == 55
    for card in deck.cards:
        assert len(card.terms) >= 6 and len(card.hints) >= 15 and len(card.descriptions) >= 5, card.id


def test_no_word_names_two_cards(deck):
    words = Counter(word for card in deck.cards for word in {*map(card_id, (card.name, *card.terms))})
    assert [word for word, count in words.items() if count > 1] == []


def test_no_word_is_both_a_term_and_a_hint_of_its_card(deck):
    for card in deck.cards:
        assert not {*map(card_id, (card.name, *card.terms))} & {*map(card_id, card.hints)}, card.id


def test_every_card_has_a_picture_of_its_own(deck):
    drawings = {picture(card).data for card in deck.cards}
    assert len(drawings) == 55
    assert {ElementTree.fromstring(svg).get("viewBox") for svg in drawings} == {"0 0 72 72"}


def test_a_deck_is_found_as_people_type_its_name():
    assert load_deck("Fairy Tale") == load_deck("fairy-tale")


def test_an_unknown_deck_lists_the_known_ones():
    with pytest.raises(RefereeError, match=r"no deck pirates.*crime"):
        load_deck("pirates")


def test_cards_are_found_by_id_or_name_and_other_words_become_cards():
    nest, can, other = find_cards(load_deck(), [" Crow's Nest", "TIN-CAN", "Left Widget"])
    assert (nest.id, can.id) == ("crows-nest", "tin-can")
    assert nest.terms
    assert other == Card("left-widget", "left widget")


def test_an_everyday_noun_gets_its_words_but_not_another_cards_name():
    flower, _, umbrellas = find_cards(load_deck(), ["flower", "tulip", "umbrellas"])
    assert "daisy" in flower.terms and "tulip" not in flower.terms
    assert (umbrellas.id, "brolly" in umbrellas.terms) == ("umbrellas", True)


@pytest.mark.parametrize(
    ("words", "problem"), [(["tin-can", "Tin Can"], "tin-can is listed twice"), (["?"], "letter or digit")]
)
def test_bad_cards_are_refused(words, problem):
    with pytest.raises(RefereeError, match=problem):
        find_cards(load_deck(), words)
