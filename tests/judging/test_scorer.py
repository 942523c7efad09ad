import pytest

from tests.support.tables import matcher
from voice_referee.cards.model import Card
from voice_referee.errors import RefereeError
from voice_referee.hearing.words import typed_words
from voice_referee.judging.scoring import scorer
from voice_referee.judging.scoring.passages import read
from voice_referee.judging.scoring.term_features import FEATURES


def test_each_feature_has_its_name():
    finder, text = matcher().evidence_finder([Card.named("dog")]), read(typed_words("I fed the poodle"))
    *_, (_, found) = finder.places(text, finder.mentions(text))
    poodle = dict(zip(FEATURES, found.rows[0], strict=True))
    assert poodle["card_has_name_alone"] == poodle["after_determiner"] == 1
    assert poodle["is_kind_of_card"] > 0.5 and poodle["is_thing"] > 0.5
    assert poodle["card_is_kind_of_it"] == poodle["listed"] == poodle["is_capitalised"] == 0


@pytest.mark.parametrize("change", [{"revision": "another"}, {"features": list(reversed(FEATURES))}])
def test_a_scorer_that_was_fitted_on_something_else_is_refused(monkeypatch, change):
    expected = scorer.fitted_on() | change
    monkeypatch.setattr(scorer, "fitted_on", lambda: expected)
    with pytest.raises(RefereeError, match="fit it again"):
        scorer._layers.__wrapped__()
