"""The recordings in fixtures/audio, through the real models."""

import json
from pathlib import Path

import pytest

from tests.support.command import events_of, named
from tests.support.tables import TypedTable

FOLDER = Path(__file__).parent.parent / "fixtures" / "audio"
CASES, MANUAL_CASES = (
    [json.loads(line) for line in (FOLDER / name).read_text("utf-8").splitlines()]
    for name in ("cases.jsonl", "manual-reveal.jsonl")
)


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=[case["id"] for case in cases])


@pytest.fixture(scope="module")
def engine(pytestconfig):
    return ("--engine", pytestconfig.getoption("engine"))


@pytest.fixture(scope="module")
def verdicts(engine):
    return {
        verdict["id"]: verdict for verdict in events_of("judge", "--batch", FOLDER / "cases.jsonl", *engine)
    }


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


def test_lyrics_reveal_no_card_and_are_put_to_the_table():
    """Only Whisper tells a song from speech. It might be the storyteller's own."""
    [verdict] = events_of("judge", "--batch", FOLDER / "songs.jsonl")
    assert (verdict["reveals"], verdict["mistake"]["kind"], verdict["doubt"]) == ([], "forgotten", True)


@each(MANUAL_CASES)
def test_a_reveal_at_the_wrong_time_is_heard(engine, case):
    table = TypedTable.new(manual_reveal=True)
    table.add_cards()
    assert table.state.pile[:2] == ("monkey", "iceberg")
    events = events_of("play", "--resume", "--audio", FOLDER / case["audio"], "--json", *engine)
    [mistake] = named(events, "mistake")
    assert mistake == mistake | case["mistake"]
