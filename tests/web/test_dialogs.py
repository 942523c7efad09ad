from playwright.sync_api import expect

from tests.support.browser import PATIENCE_MS


def until(page, condition):
    for _ in range(PATIENCE_MS // 20):
        if condition():
            return True
        page.wait_for_timeout(20)
    return False


def double_tap(visitor, selector):
    """With the page's clock stopped, the second tap is in time however busy the machine is."""
    visitor.page.evaluate("() => { const later = performance.now() + 1000; performance.now = () => later; }")
    visitor(selector).scroll_into_view_if_needed()
    box = visitor(selector).bounding_box()
    spot = [box["x"] + box["width"] / 4, box["y"] + box["height"] / 2]
    visitor.page.mouse.dblclick(*spot)
    return spot


def test_a_double_tap_only_opens_a_dialog_and_the_pile_waits_until_its_page_has_gone(party):
    party.add_players("Aaron", "Silke")
    party.choose("Fabula Rasa", {"First player": "Aaron"})
    party.seat("Aaron")
    party.start()
    server, table, phone = party.server, party.table, party.phones["Aaron"]
    dialogs = server.state and server.host._referee.dialogs

    double_tap(table, "button.more")
    expect(table("dialog")).to_have_count(1)
    assert until(table.page, lambda: dialogs)
    table.page.reload()
    assert until(table.page, lambda: not dialogs)

    server.tell(*server.state.hand)
    phone.tap("button.more")
    spot = double_tap(phone, "[data-action=order]")
    expect(phone("dialog .pick")).to_have_count(6)
    assert phone.page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('.pick')", spot)
    assert phone("dialog .chip").count() == 0
    assert until(phone.page, lambda: dialogs)
    server.type("... 20")
    assert server.state.phase == "added"

    phone.page.close()
    assert until(table.page, lambda: not dialogs)
    server.type("... 3")
    assert server.state.phase == "retell"
