from math import inf

import pytest

from benchmarks.measures import Share, Turn, foul_delay, is_early, measure, percentile, reveal_delays

RAT = {"card": "rat", "tier": "name", "start": 1.0, "end": 1.5}
CAT = {"card": "cat", "tier": "synonym", "start": 3.0, "end": 3.5}
KEY = {"card": "key", "tier": "name", "start": 5.0, "end": 5.5}


def ruling(card=None, kind="out_of_order", **fields):
    mistake = card and {"kind": kind, "card": card}
    return {"verdict": "mistake" if card else "flawless", "mistake": mistake, **fields}


def reveal(card, at, arrived=0.0):
    return {"event": "reveal", "card": card, "at": at, "arrived": arrived}


FLAWLESS = {"pile": ["rat", "cat", "key"], "gold": ruling(terms=[RAT, CAT, KEY])}
SKIPPED_CAT = {"pile": ["rat", "cat", "key"], "gold": ruling("cat", terms=[RAT, KEY])}


def test_each_measure_has_its_own_denominator():
    turns = [
        Turn(FLAWLESS, ruling(reveals=[reveal("rat", 1.5), reveal("cat", 2.0), reveal("key", 5.5)])),
        Turn(FLAWLESS, ruling("rat", doubt=True)),
        Turn(SKIPPED_CAT, ruling()),
        Turn(SKIPPED_CAT, ruling("key")),
        Turn(SKIPPED_CAT, ruling("cat", "forgotten", doubt=True)),
        Turn(SKIPPED_CAT, {"event": "error"}),
    ]
    assert measure(turns) == {
        "right": Share(2, 6),
        "false fouls": Share(1, 2),
        "missed fouls": Share(1, 4),
        "doubted": Share(2, 6),
        "surely wrong": Share(3, 6),
        "early flips": Share(1, 3),
    }


@pytest.mark.parametrize(
    ("label", "early", "in_time"),
    [({"span": [10, 13]}, 9, 13), ({"start": 2.0, "end": 4.0}, 1.9, 2.1), ({"end": 4.0}, 2.9, 3.6)],
)
def test_a_flip_is_early_before_the_labelled_term(label, early, in_time):
    case = {"gold": {"terms": [{"card": "rat", **label}]}}
    assert is_early(case, reveal("rat", early))
    assert not is_early(case, reveal("rat", in_time))
    assert is_early(case, reveal("cat", in_time))


def test_delay_counts_named_cards_and_is_endless_for_missed_or_early_ones():
    assert reveal_delays(FLAWLESS, [reveal("rat", 1.5, 1.75), reveal("cat", 3.5, 4.0)]) == [0.25, inf]
    assert reveal_delays(FLAWLESS, [reveal("rat", 0.8, 1.6), reveal("key", 5.4, 5.45)]) == [inf, 0.0]
    assert reveal_delays(SKIPPED_CAT, [reveal("rat", 1.5, 2.0)]) == [0.5]


def test_foul_delay_needs_the_right_call():
    assert foul_delay(SKIPPED_CAT, ruling("cat", arrived=7.0)) == 1.5
    assert foul_delay(SKIPPED_CAT, ruling("cat", arrived=4.0)) == inf
    assert foul_delay(SKIPPED_CAT, ruling("cat", "forgotten", arrived=7.0)) == inf
    assert foul_delay(SKIPPED_CAT, ruling(arrived=7.0)) == inf
    assert foul_delay(FLAWLESS, ruling("cat", arrived=7.0)) is None


def test_percentiles_survive_missed_cards():
    delays = [0.3] * 18 + [0.9, inf]
    assert [percentile(delays, percent) for percent in (50, 95, 100)] == [0.3, 0.9, inf]
