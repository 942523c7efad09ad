import numpy as np
import pytest

from tests.support.tables import matcher
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.hearing.words import Heard, typed_words
from voice_referee.judging import thresholds
from voice_referee.judging.confusions import find_confusions
from voice_referee.judging.ordered.telling import Telling
from voice_referee.judging.scoring.excuses import takes_back
from voice_referee.judging.scoring.reminders import PastTelling, reminders_of
from voice_referee.judging.spotting import Spotter

pytestmark = pytest.mark.usefixtures("german")


def weighed(card, text):
    finder = matcher().evidence_finder(find_cards(load_deck(), [card]))
    return finder.weigh(typed_words(text))


def best(card, text):
    """How much the text tells the card, and how much it names it."""
    found = weighed(card, text)
    return max((each.tells for each in found), default=0), max((each.names for each in found), default=0)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("rat", "Da kam eine Kombüsenratte an Deck."),
        ("barrel", "Wir rollten die Gurkenfässer an Bord."),
        ("barrel", "wir rollten die faesser an bord"),
        ("käse", "Der Koch warf mit Möwenkäse."),
        ("cat", "Da sprang ein Kätzchen an Deck."),
        ("rat", "da hatten wir ratten an bord"),
        ("schloss", "dann ritt er zum schloss"),
        ("fliege", "Dann fingen wir Fliegen."),
        ("fliegender-teppich", "Er kauft einen fliegenden Teppich."),
    ],
)
def test_any_form_or_compound_of_a_name_tells_and_names_its_card(card, text):
    tells, names = best(card, text)
    assert tells >= thresholds.REVEAL and names >= thresholds.SURE_NAMING


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("hund", "Da schwamm ein Seehund vorbei."),
        ("schuh", "Ich verlor meinen Lederhandschuh."),
        ("hat", "Der Koch hat gelacht."),
        ("cat", "Nach der Feier hatte ich einen Kater."),
        ("schloss", "Er schloss die Augen."),
        ("schloss", "dann schloss er die augen"),
        ("fliege", "Morgen fliegen wir nach Rom."),
        ("wein", "Ich weine jeden Abend."),
        ("whale", "Wir hatten keine Wahl."),
    ],
)
def test_a_word_that_only_looks_like_a_card_neither_flips_it_nor_is_a_foul(card, text):
    tells, names = best(card, text)
    assert tells < thresholds.PLAUSIBLE and names < thresholds.SUSPICION


def test_a_compound_with_an_unknown_first_part_is_a_foul_for_the_table():
    tells, names = best("rat", "Da kam eine Schlumbumsratte an Deck.")
    assert tells >= thresholds.REVEAL and thresholds.CLEAR_NAMING <= names < thresholds.SURE_NAMING


def test_the_first_part_of_a_compound_is_only_a_hint():
    tells, names = best("onion", "Es gab Zwiebelgulasch.")
    assert tells >= thresholds.IN_HINDSIGHT and names < thresholds.SUSPICION


@pytest.mark.parametrize("text", ["Die Ratte ist doch schon raus.", "Ratte darf ich ja nicht mehr sagen."])
def test_an_aside_is_no_foul(text):
    assert best("rat", text)[1] < thresholds.SUSPICION


def test_a_row_of_guesses_is_fishing():
    found = weighed("whale", "Dann kam ein Hai oder ein Wal oder vielleicht eine Möwe.")
    assert any(each.fishing for each in found)


def test_a_correction_takes_a_word_back():
    assert takes_back(typed_words("äh, nee, Quatsch, erst die Möwe"))
    assert not takes_back(typed_words("und dann die Möwe"))


@pytest.mark.parametrize(
    ("text", "nicknames"),
    [
        ("Da kam ein Papagei namens Günther.", ["günther"]),
        ("Da kam ein Papagei, der Günther heißt.", ["günther"]),
        ("Da kam ein Papagei, den nennen wir Keks.", ["keks"]),
        ("da kam ein papagei den wir günther nennen", ["günther"]),
        ("Da kam Günther, der Papagei.", ["günther"]),
        ("Da kam ein Papagei, ein echter Angeber.", []),
        ("Da gab der Koch dem Papagei Futter.", []),
    ],
)
def test_a_nickname_needs_more_than_a_nouns_capital(text, nicknames):
    reminders = reminders_of([PastTelling(text, (("parrot", "Papagei"),))], never=())
    assert list(reminders.nicknames.get("parrot", ())) == nicknames


def test_word_vectors_know_nouns_and_unlisted_compounds():
    cards = matcher().embed_terms(["Schaufel", "Geige", "Schaf"])
    said = matcher().embed_terms(["Spaten", "Piratenvioline", "mit den Lämmern"])
    assert np.argmax(said @ cards.T, axis=1).tolist() == [0, 1, 2]
    assert not matcher().embed_terms(["Xqzvrt"]).any()


def test_unrelated_names_are_not_confused():
    cards = find_cards(load_deck(), ["schere", "käfig", "affe", "brief", "leiter"])
    assert find_confusions(cards, matcher()) == []


@pytest.mark.parametrize(
    ("text", "nickname"),
    [
        ("Da kam mein Papagei Polly und half mir.", "polly"),
        ("Ein Papagei flog herbei, Tante Erna, ganz zerzaust.", "erna"),
        ("Da kam Käpt'n Krächz, ein Papagei.", "krächz"),
        ("Da kam ein Papagei, alle sagen zu ihm Chef.", "chef"),
        ("Da kam ein Papagei, darum heißt der bei uns nur der Lehrer.", "lehrer"),
        ("Da kam ein Papagei. Das heißt Bodo Bunt.", "bodo"),
        ("Da kam ein Papagei, Plapperschnabel mit Namen.", "plapperschnabel"),
    ],
)
def test_a_nickname_is_learnt_and_tells_its_card_when_declined(text, nickname):
    reminders = reminders_of([PastTelling(text, (("parrot", "Papagei"),))], never=())
    finder = matcher().evidence_finder(find_cards(load_deck(), ["parrot"]), reminders.nicknames)
    found = finder.weigh(typed_words(f"Dann fand ich {nickname.title()}s Versteck."))
    assert max(each.tells for each in found) >= thresholds.REVEAL


def test_a_place_is_no_nickname():
    told = PastTelling("Ich kaufte einen Papagei in Lissabon.", (("parrot", "Papagei"),))
    assert not reminders_of([told], never=()).nicknames


@pytest.mark.parametrize("text", ["Meine Nachbarin fing eine Ratte.", "Gestern biss mich eine Ratte."])
def test_talk_of_the_players_own_lives_is_no_sure_foul(text):
    assert best("rat", text)[1] < thresholds.SURE_NAMING


def test_a_hint_beside_the_name_of_another_new_card_waits_for_the_pause():
    spotter = Spotter(matcher(), find_cards(load_deck(), ["crows-nest", "spyglass"]), has_begun=True)
    words = tuple(typed_words("Ich sitze im Krähennest und halte Ausschau."))
    assert [each.card for each in spotter.hear(Heard(committed=words))] == ["crows-nest"]
    assert [each.card for each in spotter.pause()] == ["spyglass"]


@pytest.mark.parametrize(
    ("text", "asks"),
    [("Dann kam das Ding, mit dem man angibt.", True), ("Mir war gar nicht wohl dabei.", False)],
)
def test_a_description_that_fits_nothing_is_put_to_the_table_at_a_pause(text, asks):
    telling = Telling(matcher(), find_cards(load_deck(), ["onion", "whale"]))
    telling.hear(Heard(committed=tuple(typed_words(text))))
    assert bool(telling.pause()) == asks


def test_a_verb_is_found_when_its_particle_stands_apart():
    finder = matcher().evidence_finder(find_cards(load_deck("crime"), ["telephone"]))
    found = finder.weigh(typed_words("Da ruft mich einer an."))
    assert max(each.tells for each in found) >= thresholds.IN_HINDSIGHT


def test_small_words_of_dialect_are_read_as_standard_ones():
    assert best("rat", "Dat is nich die Ratte.") == best("rat", "Das ist nicht die Ratte.")
