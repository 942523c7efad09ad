from contextlib import ExitStack, closing

import pytest

from tests.support.browser import Party, Server, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def open_party(browser):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            closing(Party(browser, stack.enter_context(Server(**options))))
        )


@pytest.fixture
def party(open_party):
    return open_party()


@pytest.fixture
def fabula(party):
    """Aaron has opened the story, and Silke is to retell it. Both have a phone."""
    party.add_players("Aaron", "Silke")
    party.choose("Fabula Rasa", {"First player": "Aaron"})
    party.seat("Aaron", "Silke")
    party.start()
    party.server.tell(*party.server.state.hand)
    party.server.type("...")
    return party
