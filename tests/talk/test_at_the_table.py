"""Commands in a real game, on typed lines."""

from tests.support.tables import OPENING, TypedTable


def at_an_objection():
    table = TypedTable.new(save=False)
    table.add_cards()
    table.type(OPENING)
    table.tell(table.state.middle[0])
    assert table.host.snapshot().question.kind == "objection"
    return table


def test_an_objection_that_was_not_caught_may_be_said_again():
    table = at_an_objection()
    table.type("... 4", "Referee, bananas and custard.", "... 4", "Referee, that wasn't me.")
    assert table.named("overruled")
    assert not table.named("mistake")


def test_okay_accepts_the_call():
    table = at_an_objection()
    table.type("Okay, fair enough.")
    assert table.named("mistake")
