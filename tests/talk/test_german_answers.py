import pytest

from tests.support.tables import matcher
from voice_referee.hearing.words import typed_words
from voice_referee.talk.wishes import LIKELY_WISH, SURE_RETURN, sure_wish, wish_to_go_on, wish_to_stop
from voice_referee.talk.yes_or_no import CHECK, FITTED_KINDS, plain_answer, sense_of

pytestmark = pytest.mark.usefixtures("german")


@pytest.fixture
def embed(german):
    return matcher().embed


@pytest.mark.parametrize("kind", FITTED_KINDS)
def test_yes_and_no_decide_each_kind_of_question(embed, kind):
    meant = {
        "yes": ("Ja.", "jo", "Doch!", "Jaaa", "na klar", "Auf jeden Fall.", "Nee, doch."),
        "no": ("Nein.", "nee", "Nö.", "ne", "auf keinen Fall", "Doch nicht.", "Ja, nee."),
    }
    for label, texts in meant.items():
        assert [text for text in texts if sense_of(typed_words(text), kind, embed).label != label] == []


@pytest.mark.parametrize(
    ("kind", "text", "label"),
    [
        ("objection", "Einspruch!", "yes"),
        ("objection", "Kein Einspruch.", "no"),
        ("objection", "Stimmt.", "no"),
        ("objection", "Passt schon.", "no"),
        ("objection", "Ja, stimmt, mein Fehler.", "no"),
        ("objection", "Nein, das hab ich nie gesagt!", "yes"),
        ("ruling", "Stimmt.", "yes"),
        ("ruling", "Passt schon.", "yes"),
        ("ruling", "Nee, das zählt schon.", "yes"),
        ("ruling", "Das ist ja wohl Quatsch.", "no"),
        ("ruling", "Ja, das zählt natürlich nicht.", "no"),
        ("ruling", "Na ja.", "unclear"),
        ("ruling", "Ja und nein.", "unclear"),
        ("give_up", "Ja, ich weiß es nicht mehr.", "yes"),
        ("give_up", "Doch, jetzt hab ich's wieder.", "no"),
    ],
)
def test_what_a_reply_means_depends_on_the_question(embed, kind, text, label):
    assert sense_of(typed_words(text), kind, embed).label == label


@pytest.mark.parametrize("text", ["Doch dann kam der Hai.", "ne alte Ratte kam", "Das war ja ein Sturm."])
def test_a_story_that_holds_a_word_of_answer_is_no_answer(text):
    assert plain_answer(typed_words(text), CHECK) is None


def test_a_wish_for_a_break_is_told_from_story_and_from_thinking_aloud(embed):
    for text in ("Moment mal, ich muss aufs Klo.", "wartet kurz, es hat an der Tür geklingelt"):
        assert wish_to_stop(typed_words(text), embed).chance >= sure_wish()
    for text in ("Der Koch musste aufs Klo.", "Moment, wie war das noch?", "Wir haben halt kurz gewartet."):
        assert wish_to_stop(typed_words(text), embed).chance < LIKELY_WISH


def test_a_break_ends_only_when_it_is_to_go_on_now(embed):
    assert wish_to_go_on(typed_words("So, weiter geht's."), embed) >= SURE_RETURN
    assert wish_to_go_on(typed_words("Nachher geht's weiter."), embed) < SURE_RETURN
