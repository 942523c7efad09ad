"""Runs the installed `voice-referee judge --batch` on cases."""

import json
import subprocess
import sysconfig
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.cases import DEFAULT_DECK, NAMES_ALONE, Case, write_cases
from benchmarks.measures import Turn
from voice_referee.language.current import language

COMMAND = str(Path(sysconfig.get_path("scripts"), "voice-referee"))
UNLABELLED = ("id", "pile", "removed", "text", "audio")


@dataclass(frozen=True)
class Batch:
    turns: list[Turn]
    seconds: float
    """The process's whole life, loading included."""


def deck_of(case: Case) -> str:
    """The deck that the judge is given for this case."""
    deck = case.get("deck", NAMES_ALONE)
    return DEFAULT_DECK if deck == NAMES_ALONE else deck


def judge_command(case: Case, options: Sequence[str]) -> list[str]:
    deck = deck_of(case)
    return [
        COMMAND,
        "judge",
        "--language",
        language(),
        *([] if deck == DEFAULT_DECK else ["--deck", deck]),
        *options,
    ]


def judge_batch(
    cases: Sequence[Case], options: Sequence[str] = (), advance: Callable[[], None] = lambda: None
) -> Batch:
    """Judges cases of one deck in one process, which never sees their labels."""
    verdicts = {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cases.jsonl")
        write_cases(path, ({key: case[key] for key in UNLABELLED if key in case} for case in cases))
        command = [*judge_command(cases[0], options), "--batch", str(path)]
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            for event in map(json.loads, process.stdout):
                verdicts[event.get("id")] = event
                advance()
        seconds = time.perf_counter() - began
    if unjudged := [case["id"] for case in cases if case["id"] not in verdicts]:
        raise SystemExit(f"judge ended with status {process.returncode} and no verdict for {unjudged[0]}")
    return Batch([Turn(case, verdicts[case["id"]]) for case in cases], seconds)
