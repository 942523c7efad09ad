import pytest

from voice_referee.cards.model import Deck
from voice_referee.games.tale_weavers.ideas import bare
from voice_referee.games.tale_weavers.listener import Borrowed, WeaveListener, WorkedIn
from voice_referee.hearing.words import Heard, typed_words
from voice_referee.judging.scoring.matcher import Matcher
from voice_referee.language.current import speaking

pytestmark = pytest.mark.usefixtures("german")

BEAR = "Ein Bär eröffnet ein Restaurant"


@pytest.fixture(scope="module")
def matcher():
    with speaking("de"):
        return Matcher(Deck("", ()))


def findings(matcher, text, cards, kind, **rivals):
    """Word by word, as live."""
    listener = WeaveListener(matcher, cards, **rivals)
    found = [finding for word in typed_words(text) for finding in listener.hear(Heard(committed=(word,)))]
    return [finding.card for finding in found if isinstance(finding, kind)]


@pytest.mark.parametrize(
    ("card", "text", "times"),
    [
        (BEAR, "Und dann eröffnete der Bär sein Restaurant, ein richtig feines Restaurant.", 1),
        (BEAR, "Der Grizzly hat jetzt ein eigenes Gasthaus mit Honig auf der Speisekarte.", 1),
        (BEAR, "der grizzly hat jetzt ein eigenes gasthaus mit honig auf der speisekarte", 1),
        (BEAR, "Sie spannt ihren Schirm auf und wartet auf die Straßenbahn.", 0),
        (BEAR, "sie spannt ihren schirm auf und wartet auf die straßenbahn", 0),
        ("Fass", "Im Keller standen zwei alte Fässer.", 1),
        ("Sofa", "Er legte sich müde auf die Couch.", 1),
        ("Sofa", "Sie kam nach Hause und kochte eine Kanne Tee.", 0),
    ],
)
def test_a_card_is_heard_once_if_its_idea_is_told(matcher, card, text, times):
    assert findings(matcher, text, [card], WorkedIn) == [card] * times


def test_only_another_players_plot_is_borrowing(matcher):
    others = ["Eine Perücke ergreift die Flucht", BEAR]
    assert findings(matcher, "Sie essen im neuen Restaurant des Bären.", [], Borrowed, others=others) == [
        BEAR
    ]
    assert findings(matcher, "Es war einmal eine Frau, die gern Rad fuhr.", [], Borrowed, others=others) == []


def test_nouns_get_their_capitals_back_only_in_a_text_that_has_none():
    assert bare("die ziege frisst den käse!") == "die Ziege frisst den Käse"
    assert bare("Wir fliegen, oder?") == "Wir fliegen oder"
