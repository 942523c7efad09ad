from collections import Counter

import pytest

from voice_referee.cards.full_format import language_in
from voice_referee.cards.loading import BUILT_IN_DECKS, find_cards, load_deck
from voice_referee.judging.scoring.scenery import scenery_of
from voice_referee.language.current import speaking
from voice_referee.language.folders import language_file
from voice_referee.language.spelling import as_token

pytestmark = pytest.mark.usefixtures("german")

ARTICLES = {"der", "die", "das", "die (plural)", "-"}
SCENERY = "Dieb Haus Kapitän König Meer Mord Pirat Schiff Wald Wasser"
TWO_MEANINGS = "Bank Berliner Fahne Hahn Karte Kater Kippe Ruder Steuer Strauß Tau Uhr Zylinder"


@pytest.fixture(params=BUILT_IN_DECKS)
def key(request):
    return request.param


@pytest.fixture
def deck(key, german):
    return load_deck(key)


def spellings(words):
    return {as_token(word).replace("-", " ") for word in words}


def namings(card):
    return spellings((card.name, *card.terms))


def test_the_decks_have_german_names():
    assert [load_deck(key).name for key in BUILT_IN_DECKS] == ["Seemannsgarn", "Krimi", "Märchen"]


def test_a_copy_of_the_file_would_still_be_german(key):
    assert language_in(language_file(f"decks/{key}.toml").read_text(encoding="utf-8")) == "de"


def test_ids_order_and_pictures_are_those_of_the_english_deck(key, deck):
    with speaking("en"):
        english = load_deck(key)
    assert [(card.id, card.picture) for card in deck.cards] == [
        (card.id, card.picture) for card in english.cards
    ]
    for card, twin in zip(deck.cards, english.cards, strict=True):
        assert not {*card.descriptions} & {*twin.descriptions}, card.id


def test_every_card_is_a_noun_with_an_article(deck):
    for card in deck.cards:
        assert card.article in ARTICLES and card.name.split()[-1].istitle(), card.id


def test_every_card_has_terms_hints_and_descriptions(deck):
    # Fewer terms than in English will do, since compounds that end in the name are not listed.
    for card in deck.cards:
        assert len(card.terms) >= 3 and len(card.hints) >= 15 and len(card.descriptions) >= 5, card.id


def test_no_word_names_two_cards(deck):
    words = Counter(word for card in deck.cards for word in namings(card))
    assert [word for word, count in words.items() if count > 1] == []


def test_no_word_is_both_a_term_and_a_hint_of_its_card(deck):
    for card in deck.cards:
        assert not namings(card) & spellings(card.hints), card.id


def test_no_card_is_named_by_scenery_or_by_a_word_with_two_meanings(deck):
    harmless = spellings((*scenery_of(deck.name), *SCENERY.split(), *TWO_MEANINGS.split()))
    for card in deck.cards:
        assert not namings(card) & harmless, card.id


def test_cards_are_found_by_id_or_german_name():
    cards = find_cards(load_deck(), [" Krähennest", "tin-can", "MÖWE"])
    assert [f"{card.article} {card.name}" for card in cards] == ["das Krähennest", "die Dose", "die Möwe"]
    assert "Mastkorb" in cards[0].terms
