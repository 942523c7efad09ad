import pytest

from benchmarks.cases import NAMES_ALONE, SPLITS, parse, spread, tellings
from voice_referee.cards.loading import load_deck


def telling(verdict, text, pile="rat cannon crows-nest", removed="moon"):
    [case] = parse(f"# A comment\n\nt1 | child | seemannsgarn | {verdict} | {pile} | {removed}\n{text}\n")
    return case


def test_marks_become_spans_of_the_plain_text():
    case = telling("flawless", "Two [rats|rat] fired the [big gun=cannon] from the [Crow's Nest].")
    assert case["text"] == "Two rats fired the big gun from the Crow's Nest."
    assert [
        (term["card"], term["tier"], case["text"][slice(*term["span"])]) for term in case["gold"]["terms"]
    ] == [
        ("rat", "name", "rats"),
        ("cannon", "synonym", "big gun"),
        ("crows-nest", "name", "Crow's Nest"),
    ]
    assert case["gold"]["mistake"] is None


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("out_of_order", "A [rat] in the [lookout=crows-nest] with a [cannon]."),
        ("removed_card", "A [rat] on the [moon]."),
        ("forgotten", "A [long-tailed stowaway~rat], and, um."),
    ],
)
def test_the_mistake_card_is_the_one_that_was_due(kind, text):
    assert telling(kind, text)["gold"]["mistake"] == {"kind": kind, "card": "cannon"}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("A [rat].", "make it forgotten"),
        ("A [rat] and a [whale].", "whale is not in play"),
        ("A [rat] and a [rat].", "marked twice"),
        ("A [rat and a [cannon].", "broken"),
        ("A [rat] on [the cheese in the sky~moon].", "makes no foul"),
    ],
)
def test_a_label_that_contradicts_the_marks_is_refused_by_its_id(text, complaint):
    with pytest.raises(ValueError, match=f"t1: .*{complaint}"):
        telling("flawless", text)


def test_the_splits_share_nothing_and_a_third_is_held_out():
    tuning, heldout = map(tellings, SPLITS)
    everything = tuning + heldout
    assert (
        len({case["id"] for case in everything})
        == len({case["text"] for case in everything})
        == len(everything)
    )
    assert len(heldout) >= len(everything) / 3


def test_tellings_use_the_cards_of_their_deck():
    cases = [case for split in SPLITS for case in tellings(split)]
    for deck in {case["deck"] for case in cases} - {NAMES_ALONE}:
        used = {card for case in cases if case["deck"] == deck for card in case["pile"] + case["removed"]}
        assert used == {card.id for card in load_deck(deck).cards}


def test_a_limit_takes_cases_from_the_whole_list():
    assert spread(list(range(10)), 3) == [0, 3, 6]
    assert spread([1, 2], 5) == spread([1, 2], None) == [1, 2]
