"""What counts as told when the referee looks back."""

import pytest

from tests.judging.test_telling import verdict
from voice_referee.judging import thresholds
from voice_referee.judging.ordered.hindsight import is_close, readings
from voice_referee.judging.scoring.evidence import Evidence


def ranked(*chances, pile_size=5, clears=True):
    evidence = [Evidence(str(at), "", at, at + 1, tells, 0, True) for at, tells in enumerate(chances)]
    return readings(evidence, [each.card for each in evidence], pile_size, clears)


def test_cards_that_are_told_well_do_not_vouch_for_one_before_them():
    found = ranked(0.01, 0.95, 0.95, 0.95)
    assert found[0].told == () and not is_close(found)


def test_a_card_counts_on_less_if_the_story_went_on_beyond_it():
    assert len(ranked(0.15, 0.95, clears=False)[0].told) == 2
    assert len(ranked(0.95, 0.15, clears=False)[0].told) == 1


def test_a_doubt_is_about_the_weakest_card():
    found = ranked(0.9, 1.2 * thresholds.IN_HINDSIGHT, 0.9)
    assert is_close(found) and [len(each.told) for each in found[:2]] == [3, 1]


def test_faint_evidence_is_asked_about_however_long_the_pile():
    found = ranked(0.03, pile_size=50)
    assert len(found[0].told) == 1 and is_close(found)


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("coconut", "Priya and Tobias were late again, and their mother was cross."),
        ("onion", "I take a step back and wait to see what the others decide."),
        ("accordion", "Dann kam plötzlich der Briefträger vorbei."),
        ("lantern", "Luego llegaron nuestros vecinos."),
        ("wheelbarrow", "Sitten tuli mustekala ja hirvi."),
    ],
)
def test_rambling_names_and_foreign_words_tell_no_card(card, words):
    found = verdict(f"A rat came by. {words} Then I saw a volcano.", f"rat {card} volcano")
    assert found.mistake.card == card


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("kraken", "We were crackin' on nicely."),
        ("muffin", "The dog was huffin' and puffin'."),
        ("knight", "It happened at night."),
        ("raisin", "They were raising the roof."),
        ("ring", "They were wed in June."),
        ("shovel", "We buried it."),
        ("library", "I went where they lend you things to read."),
    ],
)
def test_a_pun_a_verb_or_a_description_is_never_a_sure_foul(card, words):
    found = verdict(f"A rat came by. {words} Then I saw a volcano.", f"rat {card} volcano")
    assert found.flawless or found.doubt


def test_a_pun_is_never_a_foul_out_of_turn():
    found = verdict("That night a rat met a knight.", "rat knight")
    assert found.flawless and not found.doubt
