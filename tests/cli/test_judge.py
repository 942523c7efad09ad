"""The public `judge` interface, and the Python API under it."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.command import COMMAND, PATIENCE_SECONDS
from voice_referee.api import MistakeKind, Referee, RefereeError
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import to_pcm
from voice_referee.cli.main import main

AUDIO = Path(__file__).parents[2] / "fixtures" / "audio"


def judge(capsys, *words):
    status = main(["judge", *map(str, words)])
    printed = capsys.readouterr()
    return status, printed.out.splitlines(), printed.err.splitlines()


def test_json_events(capsys):
    text = "A rodent met a parrot."
    status, lines, errors = judge(capsys, "--pile", "rat,kraken,parrot", "--json", "--text", text)
    reveal = {"card": "rat", "term": "rodent", "at": 8}
    mistake = {"kind": "out_of_order", "card": "kraken"}
    assert (status, errors) == (0, [])
    assert list(map(json.loads, lines)) == [
        {"event": "listening"},
        {"event": "reveal", **reveal},
        {"event": "verdict", "verdict": "mistake", "mistake": mistake, "doubt": False, "reveals": [reveal]},
    ]


def test_plain_words(capsys):
    _, lines, _ = judge(
        capsys, "--pile", "Rat, cheese", "--removed", "onion", "--text", "A rat ate an onion."
    )
    assert lines == ['  rat: "rat"', 'Mistake: "onion" names a removed card; cheese was due.']


def test_piped_audio_is_judged_without_waiting_for_its_end():
    command = [*COMMAND, "judge", "--pile", "turtle,shovel", "--removed", "accordion", "--json", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert json.loads(child.stdout.readline()) == {"event": "listening"}
        child.stdin.write(to_pcm(read_audio(AUDIO / "removed-card.opus")))
        child.stdin.flush()
        assert child.wait(PATIENCE_SECONDS) == 0
        reveal, verdict = map(json.loads, child.stdout)
    assert (reveal["card"], verdict["mistake"]) == ("turtle", {"kind": "removed_card", "card": "shovel"})


def test_a_bad_case_does_not_stop_a_batch(capsys, tmp_path):
    cases = [
        {"id": 1, "pile": ["rat"], "text": "a rat", "other": "ignored"},
        {"id": "twice", "pile": ["rat"], "removed": ["rat"], "text": "a rat"},
        {"id": "no pile", "text": "a rat"},
        {"id": "no source", "pile": ["rat"]},
        {"id": "no file", "pile": ["rat"], "audio": "gone.wav"},
        {"id": "last", "pile": ["rat"], "text": ""},
    ]
    lines = ["[" * 5000, "", *map(json.dumps, cases)]
    (tmp_path / "cases.jsonl").write_text("\r\n".join(lines), encoding="utf-8-sig", newline="")
    status, printed, _ = judge(capsys, "--batch", tmp_path / "cases.jsonl")
    assert status == 0
    assert [(event["id"], event.get("verdict", event["event"])) for event in map(json.loads, printed)] == [
        (None, "error"),
        (1, "flawless"),
        *((case["id"], "error") for case in cases[1:-1]),
        ("last", "mistake"),
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--text", "a rat"], "--pile"),
        (["--pile", ",", "--text", "a rat"], "empty"),
        (["--pile", "rat,RAT", "--text", "a rat"], "twice"),
        (["--pile", "rat", "--text", "rat " * 6000], "24,000 characters; the limit is 20,000"),
        (["--pile", ",".join(f"card{number}" for number in range(300)), "--text", "a rat"], "limit"),
        (["--pile", "rat", "--text", "a rat", "story.wav"], "not allowed"),
        (["--pile", "rat", "gone.wav"], "gone.wav"),
        (["--pile", "rat", __file__], "not an audio file"),
        (["--pile", "rat", "--model", "somewhere", AUDIO / "plain.opus"], "--engine vosk"),
        (["--batch", "gone.jsonl"], "gone.jsonl"),
        (["--batch", AUDIO / "plain.opus"], "not UTF-8 text"),
    ],
)
def test_bad_input_is_one_line(capsys, words, cause):
    status, lines, errors = judge(capsys, "--json", *words)
    assert (status, lines, len(errors)) == (2, [], 1)
    assert cause in errors[0]


def test_the_python_api():
    flipped = []
    referee = Referee(on_reveal=flipped.append)
    assert referee.judge_text("A rat ate my cheese.", ["rat", "cheese"]).flawless
    verdict = referee.judge_recording(AUDIO / "out-of-order.opus", ["whale", "lantern", "pistol"])
    assert (verdict.mistake.kind, verdict.mistake.card) == (MistakeKind.OUT_OF_ORDER, "lantern")
    assert [reveal.card for reveal in flipped] == ["rat", "cheese", "whale"]
    with pytest.raises(RefereeError, match="lists of cards"):
        referee.judge_text("A rat.", "rat")
