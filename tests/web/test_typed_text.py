"""What was typed is not lost, and nothing starts without it."""

import pytest
from playwright.sync_api import expect

DECK = "Teddy bear\nsofa\nsock"


def test_a_typed_deck_outlasts_a_drag_a_stray_click_and_escape(party):
    table, mouse = party.table, party.table.page.mouse
    table.button("Your own…").click()
    table("textarea").fill(DECK.removeprefix("Teddy "))
    table("textarea").press("Control+Home")
    table("textarea").press_sequentially("Teddy ")
    table("input[name=title]").fill("Ours")

    field, edge = table("textarea").bounding_box(), table("dialog").bounding_box()
    mouse.move(field["x"] + 90, field["y"] + 20)
    mouse.down()
    mouse.move(5, field["y"], steps=3)
    mouse.up()
    mouse.click(edge["x"] + 8, edge["y"] + 100)
    expect(table("textarea")).to_have_value(DECK)

    for close in (lambda: table.page.keyboard.press("Escape"), lambda: mouse.click(5, 5)):
        close()
        expect(table("dialog")).to_have_count(0)
        table.button("Your own…").click()
        expect(table("textarea")).to_have_value(DECK)
        expect(table("input[name=title]")).to_have_value("Ours")

    table.button("Use these cards").click()
    expect(table("dialog .problem")).to_contain_text("Ours has 3")
    expect(table("textarea")).to_have_value(DECK)


@pytest.mark.parametrize(
    ("button", "bad", "problem"),
    [("Start the game", "aaron", "cannot both be called"), ("Add", "x" * 31, "at most 30 letters")],
)
def test_one_bad_name_keeps_the_typed_names_and_starts_nothing(party, button, bad, problem):
    table = party.table
    party.add_players("Aaron", "Silke")
    table("#name").fill(f"Mo, {bad}, Zoë")
    table.button(button).click()
    expect(table(".notice")).to_contain_text(problem)
    expect(table("#name")).to_have_value(f"Mo, {bad}, Zoë")

    table("#name").fill("Mo, Zoë")
    party.start()
    assert party.server.state.players == ("Aaron", "Silke", "Mo", "Zoë")


def test_a_mistyped_number_starts_nothing(party):
    party.add_players("Aaron", "Silke")
    number = party.table(".options input[type=number]").first
    number.fill("")
    number.press_sequentially("1e")
    party.table.button("Start the game").click()
    expect(number).to_be_focused()
    assert number.evaluate("it => it.validity.badInput") and party.server.host is None


def test_a_form_in_a_game_keeps_its_text_until_it_is_accepted(fabula):
    def open_form():
        table.tap("button.more")
        table.act("add_player")
        return table("dialog input")

    table = fabula.table
    open_form().fill("x" * 31)
    table.page.keyboard.press("Escape")
    expect(open_form()).to_have_value("x" * 31)
    table.tap("dialog .confirm")
    expect(table(".subtitle")).to_contain_text("at most 30")
    expect(open_form()).to_have_value("x" * 31)

    table("dialog input").fill("Mo")
    table.tap("dialog .confirm")
    expect(table(".player h2").last).to_have_text("Mo")
    expect(open_form()).to_have_value("")


def test_a_phone_keeps_the_typed_name_while_it_looks_for_the_table(party):
    party.add_players("Aaron")
    party.seat("Aaron")
    phone = party.phones["Aaron"]
    phone.button("That is not me").click()
    phone("input").fill("Zoë")
    (connection,) = party.server.screen._room.phones
    party.server.screen._soon(connection.hang_up)
    expect(phone("h1")).to_have_text("Looking for the table…")
    expect(phone("input")).to_have_value("Zoë")
