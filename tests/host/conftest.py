import pytest

from tests.support.tables import TypedTable


@pytest.fixture
def retelling():
    """Makes a table at which Aaron has opened, and Silke has rolled and is called."""

    def make(**options):
        table = TypedTable.new(**options)
        table.add_cards()
        assert (table.state.teller, table.state.phase) == ("Silke", "retell")
        return table

    return make


@pytest.fixture
def table(retelling):
    return retelling()
