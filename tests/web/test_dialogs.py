from playwright.sync_api import expect

from tests.support.browser import PATIENCE_MS


def until(page, condition):
    for _ in range(PATIENCE_MS // 20):
        if condition():
            return True
        page.wait_for_timeout(20)
    return False


def test_a_double_tap_only_opens_a_dialog_and_the_pile_waits_until_its_page_has_gone(party):
    party.add_players("Aaron", "Silke")
    party.choose("Fabula Rasa", {"First player": "Aaron"})
    party.seat("Aaron")
    party.start()
    server, table, phone = party.server, party.table, party.phones["Aaron"]
    dialogs = server.state and server.host._referee.dialogs

    # With the page's clock stopped, the second tap is in time however busy the machine is.
    table.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    table("button.more").dblclick()
    expect(table("dialog")).to_have_count(1)
    assert until(table.page, lambda: dialogs)
    table.page.reload()
    assert until(table.page, lambda: not dialogs)

    server.tell(*server.state.hand)
    phone.tap("button.more")
    phone.act("order")
    expect(phone("dialog .pick")).to_have_count(6)
    assert until(phone.page, lambda: dialogs)
    server.type("... 20")
    assert server.state.phase == "added"

    phone.page.close()
    assert until(table.page, lambda: not dialogs)
    server.type("... 3")
    assert server.state.phase == "retell"
