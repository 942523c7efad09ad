"""Retellings as text, through the real language models."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.tables import matcher
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.hearing.words import Heard, typed_words
from voice_referee.judging.findings import Foul, Reveal
from voice_referee.judging.ordered.telling import Telling
from voice_referee.judging.ordered.verdict import reach_verdict
from voice_referee.judging.spotting import Spotter
from voice_referee.language.folders import language_data

DECK = load_deck()


def cards(names):
    return find_cards(DECK, names.split())


def telling(pile, removed="", **options):
    return Telling(matcher(), cards(pile), cards(removed), **options)


def said(text, offset=0):
    return Heard(typed_words(text, offset), until=offset + len(text))


def verdict(text, pile, removed="", **options):
    return reach_verdict(telling(pile, removed, **options), [said(text)], lambda reveal: None)


def outline(findings):
    return [each.card if isinstance(each, Reveal) else (each.kind, each.card) for each in findings]


@pytest.mark.parametrize(
    ("card", "text", "term"),
    [
        ("rat", "Three RATS, all wet, came aboard.", "RATS"),
        ("rat", "Along came a rodent.", "rodent"),
        ("parrot", "The parrot's breakfast was late.", "parrot"),
        (
            "crows-nest",
            "I slept in the crow\N{RIGHT SINGLE QUOTATION MARK}s nest.",
            "crow\N{RIGHT SINGLE QUOTATION MARK}s nest",
        ),
        ("eyepatch", "He wore an eye-patch.", "eye-patch"),
        ("accordion", "She played the acordeon all night.", "acordeon"),
        ("anchor", "So we anchored in the bay.", "anchored"),
        ("cheese", "I ate some cheddar.", "cheddar"),
        ("fire-engine", "Here come two fire engines!", "fire engines"),
    ],
)
def test_a_term_reveals_its_card_where_it_ends(card, text, term):
    assert verdict(text, card).reveals[0].at == text.index(term) + len(term)


@pytest.mark.parametrize(
    ("text", "pile", "removed"),
    [
        ("I was dozing in the crow's nest when the rats woke me. A monster from the depths of the sea "
         "had taken their chatty friend, and left a silver spoon.", "crows-nest rat kraken parrot spoon", ""),
        ("While I was keeping watch, the mate, that miserable rat, grabbed me from behind with his arms. "
         "The parrot pulled his nose as long as a spoon.", "crows-nest rat kraken parrot spoon", "onion"),
        ("I drew my sabre and sent him off to see to the food.", "sabre tin-can", "onion"),
        ("We were gambling for a lantern, so I threw the dice.", "lantern dice", ""),
        ("The cat saw a whale, and the cat ran under my hat.", "cat whale hat", ""),
        ("A monkey with a pistol stole the key and then the map.", "key map", ""),
        ("We book a table, and they bring a crab.", "crab", "book"),
        ("A coconut crab pinched me, so I threw a coconut.", "crab coconut", ""),
        ("The rat found a spoon. Then we ate an onion.", "rat spoon", "onion"),
    ],
    ids=["opening", "retold", "continued", "hint", "told again", "scenery", "verb", "compound", "after"],
)  # fmt: skip
def test_flawless(text, pile, removed):
    found = verdict(text, pile, removed)
    assert found.flawless
    assert [reveal.card for reveal in found.reveals] == pile.split()


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("A rat was chased by a parrot and then by a volcano.", "out_of_order"),
        ("A rat was chased by a cockatoo.", "out_of_order"),
        ("A rat was eating an onion.", "removed_card"),
        ("A rat came by, and I forget the rest.", "forgotten"),
    ],
)
def test_the_mistake_card_is_the_one_that_was_due(text, kind):
    found = verdict(text, "rat volcano parrot", "onion")
    assert (found.mistake.kind, found.mistake.card, found.doubt) == (kind, "volcano", False)


def test_a_foul_taken_back_at_once_is_a_doubt_in_the_storytellers_favour():
    found = verdict("I saw a parrot, no wait, a volcano, and on it a parrot.", "volcano parrot")
    assert found.flawless and found.doubt


def test_a_bare_list_of_guesses_is_challenged():
    [foul] = telling("volcano parrot").hear(said("Monkey, barrel, a whale, the moon, volcano"))
    assert (foul.kind, foul.doubt) == ("wrong_term", True)


def test_a_term_accepted_earlier_reveals_its_card_but_never_makes_a_foul():
    accepted = {"volcano": ["Uncle Bert"]}
    assert not telling("volcano").hear(said("We went to see Uncle Bert."))
    assert outline(telling("volcano", accepted=accepted).hear(said("We went to see Uncle Bert."))) == [
        "volcano"
    ]
    assert verdict("Uncle Bert has a rat and a volcano.", "rat volcano", accepted=accepted).flawless


def test_talk_before_the_opening_counts_for_nothing():
    judge = telling("rat parrot", "onion", await_opening=True, openings=language_data("opening.toml"))
    assert not judge.hear(said("Oh no, the onion is gone. Cheers, folks!")) and not judge.started
    assert not judge.hear(said("Cheers, folks! You won't believe this.", 100)) and judge.started
    assert outline(judge.hear(said("I ate an onion.", 200))) == [("removed_card", "rat")]


def test_the_sentence_with_the_first_term_opens_the_story_too():
    judge = telling("rat parrot", "onion", await_opening=True, openings=language_data("opening.toml"))
    assert outline(judge.hear(said("The onion is gone. So a rat met a parrot."))) == ["rat", "parrot"]


def test_a_lenient_referee_only_reveals():
    judge = telling("rat parrot", "onion", calls_fouls=False)
    assert outline(judge.hear(said("An onion, then a parrot, then a rat and the parrot."))) == [
        "rat",
        "parrot",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A rat came by", "rat"),
        ("", ("early_reveal", "rat")),
        ("It was Tuesday afternoon", ("wrong_term", "rat")),
    ],
)
def test_a_manual_reveal_judges_the_last_words(text, expected):
    judge = telling("rat parrot", manual=True)
    assert not judge.hear(said(text))
    assert outline([judge.ask_reveal()]) == [expected]


def test_naming_the_next_card_before_a_manual_reveal_is_too_late():
    assert outline(telling("rat parrot", manual=True).hear(said("A rat met a parrot."))) == [
        ("late_reveal", "rat")
    ]


def test_a_tentative_word_reveals_once():
    judge, words = telling("rat parrot"), typed_words("I saw a rat")
    assert outline(judge.hear(Heard(tentative=words, until=11, speaking=True))) == ["rat"]
    assert not judge.hear(Heard(words, until=11))


def test_new_cards_are_spotted_in_the_order_told():
    spotter = Spotter(matcher(), cards("sabre tin-can whale"))
    assert outline(spotter.hear(said("A whale swallowed my onion and my cutlass."))) == ["whale", "sabre"]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.permutations(["rat", "volcano", "accordion", "hammock", "compass"]), st.integers(1, 9))
def test_named_cards_are_judged_by_their_order_however_the_words_arrive(order, stride):
    pile = ["rat", "volcano", "accordion", "hammock", "compass"]
    words = typed_words(" ".join(f"Then I saw the {card}." for card in order))
    judge = telling(" ".join(pile))
    findings = [
        each for at in range(0, len(words), stride) for each in judge.hear(Heard(words[at : at + stride]))
    ]
    right = next((place for place, card in enumerate(order) if card != pile[place]), len(pile))
    assert outline(findings) == pile[:right] + [("out_of_order", card) for card in pile[right : right + 1]]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.text(max_size=60))
def test_any_text_ends_in_a_verdict(text):
    found = verdict(text, "volcano accordion")
    assert isinstance(found.mistake, Foul)
    assert all(0 < reveal.at <= len(text) for reveal in found.reveals)


@pytest.mark.parametrize(
    ("heard", "tells"),
    [
        ("In came Captain Floughy.", True),
        ("In came captainfluffie.", True),
        ("In came the captain, coughing.", False),
    ],
)
def test_a_spoken_nickname_counts_in_any_spelling(heard, tells):
    finder = matcher().evidence_finder(cards("iceberg"), {"iceberg": ["Captain Fluffy"]})
    assert any(each.tells > 0.65 for each in finder.weigh(typed_words(heard), spoken=True)) == tells


@pytest.mark.parametrize(
    ("rest", "spotted"), [("swam up to our boat.", ["whale"]), ("card, what am I meant to do with that?", [])]
)
def test_the_first_new_card_waits_for_the_end_of_its_remark(rest, spotted):
    spotter = Spotter(matcher(), cards("sabre whale"))
    assert not spotter.hear(Heard(tentative=typed_words("A whale"), until=7, speaking=True))
    assert outline(spotter.hear(said(f"A whale {rest}"))) == spotted
