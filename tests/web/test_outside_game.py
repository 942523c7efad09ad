"""A game from another package is played with no edit of ours."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.command import events_of, named, run
from tests.support.table_command import interrupt, start_command
from tests.support.terminal import Terminal
from tests.support.virtual_mic import VirtualMic

PACKAGE = Path(__file__).parents[2] / "fixtures" / "outside_game"
GAME = ("play", "count-up", "--players", "Aaron,Silke", "--first", "Aaron", "--goal", "3", "--typed")


@pytest.fixture(autouse=True)
def _installed(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(PACKAGE), prepend=os.pathsep)


def test_it_has_its_own_option_and_phrasing_and_is_resumed():
    assert "Whoever reaches it wins" in run("play", "--help").stdout
    assert named(events_of(*GAME, "--json", typed="Referee, count on two.\n"), "added")[0]["total"] == 2
    winner = events_of("play", "--resume", "--typed", "--json", typed="Referee, plus one.\n")[-1]
    assert (winner["event"], winner["player"]) == ("winner", "Silke")


def test_it_is_chosen_by_name_when_the_referee_asks():
    events = events_of("play", "--typed", "--json", typed="the counting game\nAaron and Silke\nyes\n")
    assert named(events, "game")[0]["game"] == "count-up"


@pytest.mark.linux
def test_it_is_played_in_the_terminal():
    with Terminal(*GAME, "--mute") as terminal:
        terminal.wait_for("0 of 3")
        terminal.type("Referee, plus two\r")
        terminal.wait_for("2 of 3")
        terminal.type("Referee, plus one\r")
        assert "3 of 3" in terminal.wait_for("Silke wins")


@pytest.mark.linux
def test_it_is_played_in_the_browser(browser):
    with VirtualMic() as microphone:
        process, table = start_command(browser, microphone.env, "--mute")
        try:
            table(".tile", has_text="Count Up").click()
            table(".option", has_text="First player").locator("select").select_option("Aaron")
            table(".option", has_text="Goal").locator("input").fill("3")
            table.button("Start the game").click()
            for step, shown in (("2", "2 of 3"), ("1", "3 of 3")):
                table.act("plus")
                table.tap("button.choice", has_text=step)
                expect(table(".count")).to_have_text(shown)
            expect(table(".count")).to_have_css("font-size", "96px")
            expect(table("h1")).to_have_text("Silke wins.")
        finally:
            interrupt(process)
            table.context.close()
    assert table.errors == []
