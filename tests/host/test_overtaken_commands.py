"""A command counts for the state it was made on, and some timers wait for a dialog."""

import pytest

from tests.support.tables import OPENING, TypedTable
from voice_referee.hearing.words import Heard, Word
from voice_referee.host.timing.timers import PATIENCE
from voice_referee.judging.findings import Foul, MistakeKind
from voice_referee.rules.actions import Command
from voice_referee.terminal.controls import Controls


@pytest.fixture
def doubting(table):
    """Yes to this question leads straight to another."""
    referee = table.host._referee
    referee.act(
        lambda: referee.script.retelling.found(
            Foul(MistakeKind.WRONG_TERM, table.state.due, "it", 0, doubt=True)
        )
    )
    table.host.step()
    return table


def hear(table, text, began):
    words = [Word(word, began + at * 0.3, began + at * 0.3 + 0.3) for at, word in enumerate(text.split())]
    table.host.hear(Heard(tuple(words), until=table.host.now))
    table.host.hear(Heard(until=table.host.now + 2))
    table.host.settle()


@pytest.mark.parametrize("text", ["Yes.", "Referee, yes."])
@pytest.mark.parametrize(("began", "answers"), [(1.0, 1), (2.5, 2)], ids=["before the tap", "after it"])
def test_a_spoken_yes_answers_the_question_that_was_open_when_it_was_said(doubting, text, began, answers):
    doubting.host.tick(2)
    doubting.do("yes")
    doubting.host.tick(2)
    hear(doubting, text, began)
    assert len(doubting.named("answer")) == answers


def test_a_typed_yes_and_a_tapped_one_answer_once(doubting):
    doubting.host.submit(Command(name="yes"))
    doubting.type("Yes")
    assert doubting.host.snapshot().question.kind == "ruling"


def test_a_key_answers_the_question_that_is_on_the_screen(doubting):
    controls = Controls(doubting.host, typed=False)
    controls.drawn = doubting.host.snapshot().revision
    doubting.type("Yes")
    controls.press("y")
    doubting.host.settle()
    assert doubting.host.snapshot().question.kind == "ruling"


def test_a_spoken_undo_and_a_tapped_one_undo_once_but_a_pause_always_holds(table):
    table.type(OPENING)
    table.tell(*table.state.pile[:3])
    table.host.tick(2)
    table.do("undo")
    table.host.tick(2)
    hear(table, "Referee, undo.", 0.1)
    assert table.state.revealed == 2
    assert "moved on" in table.said[-1]
    hear(table, "Referee, pause.", 1.9)
    assert table.host.snapshot().paused


@pytest.mark.parametrize("closed", [True, False])
def test_the_pile_waits_for_the_order_form_but_not_for_ever(closed):
    table = TypedTable.new()
    table.tell(*table.state.hand)
    controls = Controls(table.host, typed=False)
    controls.press("o")
    table.host.advance(PATIENCE - 10)
    assert (table.state.phase, controls.form.action.name) == ("added", "order")
    if closed:
        controls.cancel()
    table.host.advance(3 if closed else 13)
    assert table.state.phase == "retell"


def test_a_dialog_does_not_stop_the_hourglass(table):
    table.do("hourglass")
    table.host.set_dialog("a phone", is_open=True)
    table.host.advance(30)
    assert [event.player for event in table.named("time_up")] == ["Silke"]
