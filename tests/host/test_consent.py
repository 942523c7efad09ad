"""A phone's undo, and its claim to a seat, are put to the table."""

import pytest

from tests.support.tables import TypedTable
from voice_referee.host.commands.consent import SECONDS


@pytest.fixture
def tavern():
    """Ben and Cy have ordered in secret."""
    table = TypedTable.new("polterfass", ("Ann", "Ben", "Cy"))
    table.host.set_phones(table.state.players)
    table.do("roll_again")
    table.do("order", seat="Ben", numbers=(3,))
    table.do("order", seat="Cy", numbers=(5,))
    return table


def test_the_table_hears_who_asks_to_undo_and_no_phone_answers_or_plays_on(tavern):
    before = tavern.state
    tavern.do("undo", seat="Ann")
    assert tavern.said[-1] == "Ann asks to undo the last move. Does the table allow it?"
    for seat in before.players:
        for name in ("yes", "undo", "close_tap"):
            tavern.do(name, seat=seat)
    assert tavern.state == before
    tavern.type("Yes")
    assert tavern.state.orders == {"Ben": 3}


def test_silence_undoes_nothing_and_a_no_is_not_asked_again(tavern):
    before = tavern.state
    tavern.do("undo", seat="Ann")
    tavern.host.advance(SECONDS)
    tavern.do("undo", seat="Ann")
    tavern.do("no")
    tavern.do("undo", seat="Ann")
    assert (tavern.state, len(tavern.named("question"))) == (before, 2)
    assert tavern.named("refused")[-1].reason == "The table has said no."


def test_a_claim_to_a_seat_does_not_push_an_open_question_aside(table):
    answers = []
    table.do("give_up")
    table.host.claim_seat("Mo", answers.append)
    table.do("undo", seat="Mo")
    assert table.host.snapshot().question.kind == "give_up"
    assert answers == ["The table has a question to answer first. Try again in a moment."]


@pytest.mark.parametrize(
    ("line", "answer"), [("Referee, allow", "yes"), ("Allow it", "yes"), ("Referee, refuse", "no")]
)
def test_the_words_on_the_buttons_can_be_said(tavern, line, answer):
    tavern.do("undo", seat="Ann")
    tavern.type(line)
    assert [event.text for event in tavern.named("answer")] == [answer]
