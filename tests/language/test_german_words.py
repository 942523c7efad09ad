"""German spellings, tokens, numbers, forms, genders, sounds and kinds."""

import unicodedata

import pytest

from voice_referee.language import wordnet
from voice_referee.language.current import speaking
from voice_referee.language.folders import language_data
from voice_referee.language.forms import heads, is_noun, lemmas, modifiers, noun_and_verb, plurals
from voice_referee.language.genders import article_of, declined
from voice_referee.language.numbers import number_plurals, number_word, numbers_in, spelt_out
from voice_referee.language.sounds import in_dictionary, phonemes, sound_alike
from voice_referee.language.spelling import as_token, folded
from voice_referee.language.tables import lines_of
from voice_referee.language.tokens import in_full, tokenise

pytestmark = pytest.mark.usefixtures("german")


def pairs(text):
    return dict(pair.split(":") for pair in text.split())


@pytest.mark.parametrize(
    "spellings",
    ["Fässer Faesser FÄSSER Fäßer", "Floß Floss FLOẞ", "Möwe Moewe", "Tür Tuer", "Mäuse Maeuse", "Café Cafe"],
)
def test_all_spellings_of_a_word_are_the_same_everywhere(spellings):
    words = [*spellings.split(), unicodedata.normalize("NFD", spellings.split()[0])]
    seen = {(tokenise(word)[0].text, in_full(word), phonemes(word), article_of(word)) for word in words}
    assert len(seen) == 1


def test_two_vowels_that_are_no_umlaut_stay():
    words = "feuer poet aktuell bauer quelle duell statue michael zuerst oboe abenteuer"
    assert folded(words) == words


def test_an_umlaut_tells_words_apart():
    assert as_token("Bär") != as_token("Bar")


def test_only_words_of_substance_are_content():
    tokens = tokenise("Ähm, da gibt\u2019s halt 'ne Uhr fuer den Mann, äh, am Tag aufm Piraten-Schiff.")
    assert [token.text for token in tokens if token.is_content] == ["uhr", "mann", "tag", "piraten", "schiff"]


def test_contractions_are_written_out():
    for word, expected in pairs("geht's:geht_es gibts:gibt_es hab's:habe_es 'ne:eine Käpt'n:käptn").items():
        assert in_full(word) == tuple(expected.split("_"))


def test_a_number_in_words_has_the_value_of_its_digits():
    for value in range(100):
        assert spelt_out(str(value)) == in_full(number_word(value))
        assert list(numbers_in(spelt_out(str(value)))) == [(0, 1, value)]


def test_numbers_are_found_and_articles_are_not():
    text = "'ne Drei, zwo, ein Dutzend, eine Dreißig"
    said = [run for word in text.split() for run in in_full(word)]
    assert [value for _, _, value in numbers_in(said)] == [3, 2, 12, 30]
    assert number_plurals()["sechsen"] == number_plurals()["sechser"] == 6


def test_a_form_or_a_diminutive_has_its_noun():
    expected = pairs("""
        fässern:fass mäusen:maus wals:wal affen:affe piratenhüte:piratenhut kätzchen:katze fässlein:fass
        mäuschen:maus vögelchen:vogel mädchen:mädchen kuchen:kuchen drachen:drache kaninchen:kaninchen
        waschen:waschen löschen:löschen
    """)
    assert {word: noun_and_verb(word)[0] for word in expected} == expected


def test_a_word_may_be_a_noun_and_a_verb():
    assert noun_and_verb("schloss") == ("schloss", "schliessen")
    assert "würfeln" in lemmas("gewürfelt")
    assert is_noun("Rumfässer") and not is_noun("gegangen") and not is_noun("Anna")


def test_a_compound_names_its_last_part():
    expected = pairs("""
        Schiffsratte:ratte Rumfass:fass Piratenhüte:hut Blauwal:wal Hammerhai:hai Spiegelei:ei
        Aussichtsturm:turm Schiffskätzchen:katze
    """)
    assert {word: heads(word)[0] for word in expected} == expected
    assert heads("Piratenschatzkiste") == ("schatzkiste", "kiste")
    assert modifiers("Piratenschatzkiste") == ("pirat", "schatz")


def test_a_word_that_only_ends_alike_is_no_compound():
    words = "Anwalt Krawatte Wahl Auswahl Schranker Matrose Meuterei Karaffe Hering Polizei Anzug verraten"
    assert [word for word in words.split() if heads(word)] == []


@pytest.mark.parametrize(
    ("name", "article", "accusative", "dative", "genitive"),
    [
        ("Affe", "der", "Affen", "Affen", "Affen"),
        ("Floß", "das", "Floß", "Floß", "Floßes"),
        ("Fässer", "die (plural)", "Fässer", "Fässern", "Fässer"),
        ("Weltraumkartoffel", "die", "Weltraumkartoffel", "Weltraumkartoffel", "Weltraumkartoffel"),
        ("Alter Seebär", "der", "alten Seebären", "alten Seebären", "alten Seebären"),
        ("Flasche mit Rum", "die", "Flasche mit Rum", "Flasche mit Rum", "Flasche mit Rum"),
        ("Sieben Zwerge", "die (plural)", "sieben Zwerge", "sieben Zwergen", "sieben Zwerge"),
        ("U-Boot", "das", "U-Boot", "U-Boot", "U-Boots"),
        ("Großer Wagen", "der", "großen Wagen", "großen Wagen", "großen Wagens"),
        ("Papagei", "der", "Papagei", "Papagei", "Papageis"),
        ("Omas Brille", None, "Omas Brille", "Omas Brille", "Omas Brille"),
        ("Xqzrt", None, "Xqzrt", "Xqzrt", "Xqzrt"),
    ],
)
def test_a_name_is_declined(name, article, accusative, dative, genitive):
    forms = [declined(name, case) for case in ("accusative", "dative", "genitive")]
    assert [article_of(name), *forms] == [article, accusative, dative, genitive]


def test_a_decks_article_overrules_the_table():
    assert declined("Leiter", "genitive", "der") == "Leiters"
    assert declined("Messer", "dative", "die (plural)") == "Messern"
    assert declined("Affe", "dative", "-") == "Affe"


def test_a_name_has_its_plural():
    assert [plurals(name) for name in ("Floß", "Rumfass", "Messer")] == [("Flöße",), ("Rumfässer",), ()]


@pytest.mark.parametrize("text", ["", " ", "-", "42", "🐀", "Ω", "ä" * 5_000, "haus" * 15, "Der", "\ud800"])
def test_any_text_can_be_asked_about(text):
    for ask in (article_of, heads, modifiers, plurals, lemmas, phonemes, in_dictionary, wordnet.kin):
        ask(text)
    assert isinstance(declined(text, "dative", "der"), str)


def test_words_sound_alike():
    assert phonemes("Wahl") == phonemes("Wal") == phonemes("Waal") != phonemes("Wall")
    assert sound_alike("Möwe", "Löwe") > sound_alike("Möwe", "Anker")
    assert in_dictionary("rumfässern") and not in_dictionary("schirri")


def test_every_phoneme_has_a_family():
    known = set(" ".join(language_data("sounds.toml")["families"]).split())
    lines = lines_of("pronunciations.tsv.gz").text.decode().splitlines()
    assert {sound for line in lines for sound in line.partition("\t")[2].split()} <= known
    letters = "abcdefghijklmnopqrstuvwxyzäöüß"
    assert {sound for a in letters for b in letters for sound in phonemes(f"q{a}{b} {a}{b}qe")} <= known


@pytest.mark.parametrize("name", ["lemmas", "declensions", "first-parts", "pronunciations"])
def test_a_table_is_sorted_and_spelt_as_tokens_are(name):
    lines = lines_of(f"{name}.tsv.gz").text.decode().splitlines()
    words = " ".join(line.partition("\t")[0] for line in lines[::20])
    assert lines == sorted(lines)
    assert as_token(words) == words


def test_a_noun_has_its_kin():
    assert "violine" in wordnet.kin("geige").synonyms
    assert "vogel" in wordnet.kin("möwe").broader
    assert "säbel" in wordnet.kin("piratensäbel").broader
    assert wordnet.kin("säbel").is_thing > 0.5 > wordnet.kin("angst").is_thing


def test_english_has_no_compounds_or_genders():
    with speaking("en"):
        assert (heads("eyepatch"), modifiers("eyepatch"), article_of("rat")) == ((), (), None)
