from playwright.sync_api import expect

from tests.support.browser import PATIENCE_MS
from tests.support.tables import OPENING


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
    spot = double_tap(phone, "[data-action=place]")
    expect(phone("dialog .pick")).to_have_count(12)
    assert phone.page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('.pick')", spot)
    assert phone("dialog .chip, dialog .pick[aria-pressed=true]").count() == 0
    assert until(phone.page, lambda: dialogs)
    server.type("... 20")
    assert server.state.phase == "added"

    phone.page.close()
    assert until(table.page, lambda: not dialogs)
    server.type("... 3")
    assert server.state.phase == "retell"


def test_a_tap_is_ignored_for_a_moment_after_a_follow_up_question(fabula):
    table, server = fabula.table, fabula.server
    due = server.state.due
    server.type(OPENING, "I was strolling along the harbour")
    fabula.phones["Silke"].act("reveal")
    expect(table(".question")).to_contain_text("Silke answers")
    table.page.evaluate(
        """() => {
            const stopped = Math.ceil(performance.now()) + 1000, send = WebSocket.prototype.send;
            Object.assign(window, { passed: 0, commands: [] });
            performance.now = () => stopped + passed;
            WebSocket.prototype.send = function (text) {
                const { command } = JSON.parse(text);
                if (command) commands.push(command.name);
                send.call(this, text);
            };
        }"""
    )

    # The table has sent nothing, so only the new question can hold its tap back.
    fabula.phones["Silke"].act("yes")
    expect(table(".question")).to_contain_text("Aaron answers")
    for passed, commands in ((0, []), (399, []), (400, ["no"])):
        table.page.evaluate("(ms) => { passed = ms; }", passed)
        table("[data-action=no]").click()
        assert table.page.evaluate("commands") == commands
    expect(table(f".middle [data-card={due}]")).to_be_visible()


def test_a_form_closes_when_the_turn_passes_though_its_command_is_still_on_offer(fabula):
    table, server = fabula.table, fabula.server
    aaron = fabula.phones["Aaron"]
    aaron.act("foul")
    expect(aaron("dialog form")).to_be_visible()
    server.type("Referee, what is the score?")
    expect(aaron(".subtitle")).to_contain_text("0")
    expect(aaron("dialog form")).to_be_visible()

    seen = len(aaron.received)
    table.tap("button.more")
    table.act("skip_player")
    expect(aaron(".scores .active")).to_contain_text("Aaron")
    expect(aaron("dialog")).to_have_count(0)
    games = [message["game"] for message in aaron.received[seen:] if message.get("game")]
    assert {"foul" in [action["name"] for action in game["actions"]] for game in games} == {True}
    assert until(table.page, lambda: not server.host._referee.dialogs)
