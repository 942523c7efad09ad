"""How the language is chosen and remembered, through the command and the API."""

import json

import pytest

from tests.support.command import events_of, named, run
from voice_referee.api import Referee, RefereeError
from voice_referee.cli.main import main, subcommands

GERMAN_DECK = 'language = "de"\n[cards.Brezel]\nterms = "Laugenschlinge"\n'


@pytest.mark.parametrize("command", subcommands())
def test_every_command_takes_it(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help", "--language", "DE"])
    shown = capsys.readouterr().out
    assert "--language" in shown
    assert "Hilfe" in shown


def test_an_unknown_language_is_one_line(capsys):
    assert main(["judge", "--language", "fr"]) == 2
    assert capsys.readouterr().err == "voice-referee: there is no language 'fr'; choose en or de\n"


def test_each_case_of_a_batch_has_its_own(tmp_path):
    cases = [
        {"pile": ["rat", "käse"], "text": "Die Schiffsratte fraß den Gouda.", "language": "de"},
        {"pile": ["hat"], "text": "I lost my hat."},
        {"pile": ["hat"], "text": "Er hat gewonnen.", "language": "de"},
        {"pile": ["hat"], "text": "Un chapeau.", "language": "fr"},
    ]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    events = events_of("judge", "--batch", tmp_path / "cases.jsonl")
    assert [event.get("verdict", event["event"]) for event in events] == [
        "flawless",
        "flawless",
        "mistake",
        "error",
    ]


def test_referees_of_two_languages_work_side_by_side_and_a_deck_brings_its_own(tmp_path):
    (tmp_path / "deck.toml").write_text(GERMAN_DECK)
    german, english = Referee(tmp_path / "deck.toml"), Referee()
    assert (german.language, english.language) == ("de", "en")
    assert german.judge_text("Ich aß zwei Laugenschlingen.", ["brezel"]).flawless
    assert english.judge_text("Two rodents came.", ["rat"]).flawless
    (tmp_path / "old.toml").write_text("[cards.pretzel]")
    assert Referee(tmp_path / "old.toml").language == "en"
    with pytest.raises(RefereeError, match="Stapel"):
        german.judge_text("Nichts.", [])
    with pytest.raises(RefereeError, match="--language de"):
        Referee(tmp_path / "deck.toml", language="en")


def test_a_saved_game_goes_on_in_its_language():
    game = ("play", "--typed", "--json")
    events_of(
        *game, "polterfass", "--language", "de", "--players", "Aaron,Silke,Mo", typed="Schiri, würfeln\n"
    )
    said = " ".join(event["text"] for event in named(events_of(*game, "--resume"), "say"))
    assert "Willkommen zurück" in said
    refused = run(*game, "--resume", "--language", "en")
    assert (refused.returncode, "leave out language" in refused.stderr) == (2, True)
