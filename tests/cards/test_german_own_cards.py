"""Cards that German players name, list or save from a spreadsheet."""

import pytest

from voice_referee.cards.loading import (
    deck_card,
    find_cards,
    id_in_box,
    load_deck,
    read_deck,
    with_known_words,
    word_id,
)
from voice_referee.cards.model import Card
from voice_referee.cards.names import card_id
from voice_referee.cards.nouns import spelling_key
from voice_referee.errors import RefereeError
from voice_referee.games.tale_weavers.deck_format import load_piles
from voice_referee.language.current import speaking
from voice_referee.language.folders import language_file

pytestmark = pytest.mark.usefixtures("german")


def listed(text, filename="karten.txt", encoding="utf-8"):
    return read_deck(text.encode(encoding), filename).cards


def named(cards):
    return [(card.article, card.name) for card in cards]


def in_box(key):
    return with_known_words([Card.named(key)])[0]


@pytest.mark.parametrize(
    ("typed", "article", "name", "term"),
    [
        ("Käse", "der", "Käse", "Gouda"),
        ("Kaese", "der", "Käse", "Gouda"),
        ("KÄSE", "der", "Käse", "Gouda"),
        ("der käse", "der", "Käse", "Gouda"),
        ("ein Käse", "der", "Käse", "Gouda"),
        ("Käse, der", "der", "Käse", "Gouda"),
        ("Käse (der)", "der", "Käse", "Gouda"),
        ("Fuss", "der", "Fuß", "Fußsohle"),
        ("Hot Dog", "der", "Hotdog", None),
        ("Pferde", "die (plural)", "Pferde", "Gaul"),
        ("die Kühe", "die (plural)", "Kühe", "Rind"),
        ("die Teller", "die (plural)", "Teller", None),
        ("die Pommes", "die (plural)", "Pommes", "Fritten"),
        ("das Pferdchen", "das", "Pferdchen", "Gaul"),
        ("der fliegende Teppich", "der", "fliegender Teppich", None),
    ],
)
def test_a_known_noun_is_found_however_it_is_typed(typed, article, name, term):
    for card in (*listed(typed), *find_cards(load_deck(), [typed])):
        assert (card.article, card.name) == (article, name)
        assert card.hints and card.picture and (term is None or term in card.terms)


@pytest.mark.parametrize("typed", ["Ratte", "die Ratte", "Ratten", "RATTE"])
def test_a_built_in_card_is_found_by_its_german_name(typed):
    (card,), rat = listed(typed), deck_card(load_deck(), "rat")
    assert (card.terms, card.picture) == (rat.terms, rat.picture)


@pytest.mark.parametrize("typed", ["Schäfer", "Reise", "der Leiter", "die See", "Rat"])
def test_a_word_that_only_looks_like_a_known_one_gets_no_words(typed):
    (card,) = listed(typed)
    assert not (card.terms or card.hints or card.picture)


def test_an_article_before_any_name_is_its_article_but_a_sentence_keeps_it():
    cards = listed("das Dingsbums\nder alte Seebär\neine Wanduhr\nDer Hund spricht\nDie Sonne scheint")
    assert named(cards) == [
        ("das", "Dingsbums"),
        ("der", "Alter Seebär"),
        ("die", "Wanduhr"),
        (None, "Der Hund spricht"),
        (None, "Die Sonne scheint"),
    ]


def test_judge_gives_back_the_ids_that_it_was_given():
    cards = find_cards(load_deck(), ["rat", "boot", "dragon", "käse", "insel", "Boot", "quastenflosser"])
    assert [(card.id, card.name) for card in cards] == [
        ("rat", "Ratte"),
        ("boot", "Stiefel"),
        ("dragon", "Drache"),
        ("käse", "Käse"),
        ("insel", "Insel"),
        ("Boot", "Boot"),
        ("quastenflosser", "Quastenflosser"),
    ]
    assert all(card.terms for card in cards[:-1])
    assert deck_card(load_deck(), "die Insel").id == "island"


@pytest.mark.parametrize("words", [["rat", "Ratte"], ["Käse", "kaese"], ["Käse", "der Käse"]])
def test_one_card_under_two_names_is_refused(words):
    with pytest.raises(RefereeError):
        find_cards(load_deck(), words)


def test_in_a_list_a_german_word_is_no_english_id():
    boat, helmet, poison, letter = listed("boot\nHelm\nGift\nBrief")
    assert "Kahn" in boat.terms and "Kopfschutz" in helmet.terms
    crime = load_deck("crime")
    assert (poison.terms, letter.terms) == (
        deck_card(crime, "poison").terms,
        deck_card(crime, "letter").terms,
    )


def test_in_a_box_the_boat_and_the_boot_are_two_cards():
    cards = load_deck().cards
    spoken = [id_in_box(each, cards, typed=False) for each in ("boot", word_id("boot", cards))]
    typed = [id_in_box(each, cards, typed=True) for each in ("der Stiefel", "boot")]
    assert spoken == typed == ["boot", "Boot"]
    assert named([in_box("Boot"), in_box(id_in_box("Kaese", cards, typed=True))]) == [
        ("das", "Boot"),
        ("der", "Käse"),
    ]


@pytest.mark.parametrize(
    ("text", "filename"),
    [
        ("Unsere Karten\nKäse\nLöwe\nFuß\nTür", "a.txt"),
        ("Rund um den Bauernhof\n- der Käse\n- der Löwe\n- der Fuß\n- die Tür", "a.txt"),
        ("Wortliste\nKäse, der\nLöwe, der\nFuß, der\nTür, die", "a.txt"),
        ("der Käse, der Löwe, der Fuß, die Tür", "a.txt"),
        ("Begriffe\r\nKäse\r\nLöwe\r\nFuß\r\nTür", "a.csv"),
        ("der;Käse\nder;Löwe\nder;Fuß\ndie;Tür", "a.csv"),
        ("Nr.;Artikel;Wort\n1;der;Käse\n2;der;Löwe\n3;der;Fuß\n4;die;Tür", "a.csv"),
        ("Artikel;Bezeichnung\n;Käse\n;Löwe\n;Fuß\n;Tür", "a.csv"),
        ("Artikel;Anzahl\nKäse;1\nLöwe;1\nFuß;2\nTür;1", "a.csv"),
        ("sep=;\nSpieleabend;;\n;;\nBegriff;Synonyme;Bilddatei\nKäse;;\nLöwe;;\nFuß;;\nTür;;", "a.csv"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_lists_as_germans_save_them(text, filename, encoding):
    cards = listed(text, filename, encoding)
    assert named(cards) == [("der", "Käse"), ("der", "Löwe"), ("der", "Fuß"), ("die", "Tür")]


@pytest.mark.parametrize("first", ["Spielkarten", "Lokomotive", "Einkaufsliste", "Karte", "Deck"])
def test_a_noun_that_ends_like_a_title_is_a_card(first):
    assert listed(f"{first}\nHund\nKatze")[0].name == first


def test_german_columns_fill_a_card():
    (card,) = listed(
        "Name;Begriffe;Hinweise;Umschreibung\nOmas Dackel;Waldi, Wauwau;bellt;Er hat kurze Beine", "a.csv"
    )
    assert (card.terms, card.hints, card.descriptions) == (
        ("Waldi", "Wauwau"),
        ("bellt",),
        ("Er hat kurze Beine",),
    )


def test_two_spellings_of_one_card_are_refused():
    with pytest.raises(RefereeError, match=r"3.*Käse"):
        listed("Käse\nHund\nder Kaese")


def test_an_article_without_a_name_is_refused():
    with pytest.raises(RefereeError, match="Zeile 3"):
        listed("Artikel;Wort\ndie;Katze\nder;\ndas;Pferd", "a.csv")


def test_the_full_format_takes_an_article_or_finds_it():
    text = (
        '[cards."käse"]\n[cards.x]\nname = "das Dings"\n[cards.y]\nname = "Chips"\narticle = "Die (Plural)"'
    )
    assert named(listed(text, "a.toml")) == [("der", "Käse"), ("das", "Dings"), ("die (plural)", "Chips")]


@pytest.mark.parametrize(
    ("text", "filename"),
    [
        ('[cards.hund]\nname = "Hund"\narticle = "dre"', "a.toml"),
        ("Artikel;Wort\ndie;Katze\ndre;Hund\ndas;Pferd", "a.csv"),
    ],
)
def test_a_wrong_article_is_refused_in_one_line(text, filename):
    with pytest.raises(RefereeError, match=r"Zeile 3: .*der.*die.*das.*dre") as refused:
        listed(text, filename)
    assert "\n" not in str(refused.value)


@pytest.mark.parametrize("name", ["nature-and-people", "things"])
def test_the_everyday_nouns_are_whole_and_no_fewer_than_in_english(name):
    cards = load_deck(language_file(f"everyday/{name}.toml")).cards
    with speaking("en"):
        assert len(cards) >= len(load_deck(language_file(f"everyday/{name}.toml")).cards)
    assert len({spelling_key(card.name) for card in cards}) == len(cards)
    for card in cards:
        assert card.id == card_id(card.name) and card.article and card.hints and card.descriptions, card.id
        assert not {card.name, *card.terms} & {*card.hints}, card.id


def test_tale_weavers_has_piles_of_the_same_sizes():
    sizes = {kind: len(cards) for kind, cards in load_piles().items()}
    with speaking("en"):
        assert sizes == {kind: len(cards) for kind, cards in load_piles().items()}


def test_tale_weavers_reads_german_headings(tmp_path):
    path = tmp_path / "eigene.csv"
    path.write_bytes(
        "Charaktere;Schauplätze;Ereignisse\nEin Bär, der strickt;Die Küche;Es schneit".encode("cp1252")
    )
    assert load_piles(path) == {
        "character": ["Ein Bär, der strickt"],
        "setting": ["Die Küche"],
        "plot": ["Es schneit"],
    }
