"""Which language the pages speak."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, Server, Visitor
from voice_referee.host.game import Game
from voice_referee.host.registry import options_for


@pytest.fixture
def server():
    with Server() as opened:
        yield opened


def test_the_set_up_page_follows_the_browser_and_then_the_switch_and_so_does_a_phone(browser, server):
    table = Visitor(browser, server.screen.url, LAPTOP, locale="de-DE")
    with closing(table.context):
        expect(table.button("Spiel starten")).to_be_visible()
        expect(table("html")).to_have_attribute("lang", "de")
        expect(table(".option b", has_text="Sanduhr").first).to_be_visible()
        table.button("Handys zulassen").click()
        phone = Visitor(browser, table("a.address").get_attribute("href"), PHONE, locale="en-GB")
        with closing(phone.context):
            expect(phone("h1")).to_have_text("Wer bist du?")

            table("select.language").select_option("en")
            expect(table(".option b", has_text="Hourglass").first).to_be_visible()
            expect(phone("h1")).to_have_text("Who are you?")
            table.page.reload()
            expect(table.button("Start the game")).to_be_visible()
    assert table.errors + phone.errors == []


def test_a_saved_english_game_resumes_in_english(browser, server):
    Game.new(options_for("polterfass", players=("Aaron", "Silke", "Mo"), first="Aaron"))
    table = Visitor(browser, server.screen.url, LAPTOP, locale="de-DE")
    with closing(table.context):
        table.button("Fortsetzen").click()
        expect(table("main.play")).to_contain_text("Aaron is the innkeeper")
        expect(table("[data-action=roll_again]")).to_contain_text("Roll")
        expect(table("html")).to_have_attribute("lang", "en")
    assert table.errors == []
