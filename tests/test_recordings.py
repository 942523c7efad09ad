"""The recordings in fixtures/audio, through the real models."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

CASES_FILE = Path(__file__).parent.parent / "fixtures" / "audio" / "cases.jsonl"
CASES = [json.loads(line) for line in CASES_FILE.read_text("utf-8").splitlines()]


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=[case["id"] for case in cases])


@pytest.fixture(scope="module")
def verdicts(pytestconfig):
    command = ["judge", "--batch", CASES_FILE, "--engine", pytestconfig.getoption("engine")]
    done = subprocess.run([sys.executable, "-m", "voice_referee", *command], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {verdict["id"]: verdict for verdict in map(json.loads, done.stdout.splitlines())}


@each(CASES)
def test_verdict_is_as_labelled(verdicts, case):
    verdict = verdicts[case["id"]]
    assert verdict["verdict"] == case["verdict"]
    assert {key: verdict["mistake"][key] for key in case["mistake"] or {}} == (case["mistake"] or {})


@each(CASES)
def test_the_cards_before_the_mistake_are_revealed_in_order(verdicts, case):
    pile = case["pile"]
    told = pile[: pile.index(case["mistake"]["card"])] if case["mistake"] else pile
    reveals = verdicts[case["id"]]["reveals"]
    assert [reveal["card"] for reveal in reveals] == told
    assert [reveal["at"] for reveal in reveals] == sorted(reveal["at"] for reveal in reveals)


@each([case for case in CASES if "noise" in case])
def test_noise_raises_no_doubt(verdicts, case):
    assert not verdicts[case["id"]]["doubt"]
