import pytest

from benchmarks.weaves.measure import rounds, verdicts
from tests.support.tables import matcher
from voice_referee.games.tale_weavers.listener import Borrowed, Elaborated, WeaveListener, WorkedIn
from voice_referee.hearing.words import Heard, typed_words

HENS = "The chickens are digging an escape tunnel"


def findings(text, cards, kind, **rivals):
    """Word by word, as live."""
    listener = WeaveListener(matcher(), cards, **rivals)
    found = [finding for word in typed_words(text) for finding in listener.hear(Heard(committed=(word,)))]
    return [finding for finding in found if isinstance(finding, kind)]


@pytest.mark.parametrize(
    ("card", "text", "times"),
    [
        (HENS, "and the chickens dig an escape tunnel, a really long escape tunnel", 1),
        (HENS, "Meanwhile the hens were secretly burrowing under the fence, to break out.", 1),
        ("A bear opens a restaurant", "Paddington has his own bistro now, with marmalade on the menu.", 1),
        ("A bear opens a restaurant", "She opens her umbrella and waits for the tram.", 0),
        (HENS, "He fed the chickens and had his breakfast.", 0),
        (HENS, "The wizard lost his hat on the bus.", 0),
        ("ladder", "She came home and found two old ladders leaning on the wall of the shed.", 1),
        ("ladder", "She came home and made a pot of tea.", 0),
        ("fire engine", "Along came a fire truck.", 1),
    ],
)
def test_a_card_is_heard_once_if_its_idea_is_told(card, text, times):
    assert [finding.card for finding in findings(text, [card], WorkedIn)] == [card] * times


def test_borrowing_is_found_once_and_not_where_the_setting_explains_the_words():
    text = "He crawls out through the tunnel that the chickens were digging, and the chickens escape too."
    assert findings(text, [], Borrowed, others=["A wig escapes", HENS]) == [Borrowed(HENS)]
    others, setting = ["A sword is stuck in a cheese"], ["A castle made of cheese"]
    text = "He runs all round the castle with a sword made of cheese."
    assert findings(text, [], Borrowed, others=others)
    assert not findings("He lives in a castle made of cheese.", [], Borrowed, others=others, allowed=setting)


def test_reading_the_card_aloud_is_not_yet_a_weave():
    assert not findings(f"Okay, mine says: {HENS}.", [HENS], Elaborated)
    assert findings(f"{HENS}, and the badger holds the torch for them.", [HENS], Elaborated)


def test_nine_in_ten_labelled_weaves_are_judged_right():
    right = [verdict.right for verdict in verdicts(matcher(), rounds("tuning")[::5])]
    assert sum(right) / len(right) >= 0.9
