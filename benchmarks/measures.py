"""How verdicts compare with labels. A turn is a case and the event that `judge` gave for it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from benchmarks.cases import Case

Event = dict[str, Any]

LONGEST_TERM_SECONDS = 1.0
"""Stands in for a term's length where a label gives only its end."""


@dataclass(frozen=True)
class Turn:
    case: Case
    verdict: Event
    """An `error` event counts as surely wrong."""

    @property
    def right(self) -> bool:
        return outcome(self.verdict) == outcome(self.case["gold"])

    @property
    def doubted(self) -> bool:
        return bool(self.verdict.get("doubt"))

    @property
    def reveals(self) -> list[Event]:
        return self.verdict.get("reveals", [])


@dataclass(frozen=True)
class Share:
    count: int
    of: int

    @classmethod
    def true(cls, facts: Sequence[bool]) -> "Share":
        return cls(sum(facts), len(facts))

    @property
    def percent(self) -> float:
        return 100 * self.count / self.of if self.of else math.nan


def outcome(verdict: Event) -> tuple[str | None, str | None]:
    """The verdict and the mistake card, of an event or a label."""
    return verdict.get("verdict"), (verdict.get("mistake") or {}).get("card")


def measure(turns: Sequence[Turn]) -> dict[str, Share]:
    def called(label: str) -> list[str | None]:
        return [turn.verdict.get("verdict") for turn in turns if turn.case["gold"]["verdict"] == label]

    return {
        "right": Share.true([turn.right for turn in turns]),
        "false fouls": Share.true([verdict == "mistake" for verdict in called("flawless")]),
        "missed fouls": Share.true([verdict == "flawless" for verdict in called("mistake")]),
        "doubted": Share.true([turn.doubted for turn in turns]),
        "surely wrong": Share.true([not turn.right and not turn.doubted for turn in turns]),
        "early flips": Share.true([is_early(turn.case, reveal) for turn in turns for reveal in turn.reveals]),
    }


def is_early(case: Case, reveal: Event) -> bool:
    """Whether the term that revealed a card ended before the labelled one began, or none is labelled."""
    term = next((term for term in case["gold"]["terms"] if term["card"] == reveal["card"]), None)
    if term is None:
        return True
    start = term["span"][0] if "span" in term else term.get("start", term["end"] - LONGEST_TERM_SECONDS)
    return reveal["at"] <= start


def told_terms(case: Case) -> list[Event]:
    """The labelled terms before the mistake."""
    mistake = case["gold"]["mistake"]
    return case["gold"]["terms"][: case["pile"].index(mistake["card"]) if mistake else None]


def named_terms(case: Case) -> list[Event]:
    return [term for term in told_terms(case) if term["tier"] == "name"]


def offending_term(case: Case) -> Event | None:
    return next(iter(case["gold"]["terms"][len(told_terms(case)) :]), None)


def reveal_delays(case: Case, events: Sequence[Event], *, named_only: bool = True) -> list[float]:
    """Seconds from each told card's last sound until its event `arrived`; infinite if missed or early."""
    terms = named_terms(case) if named_only else told_terms(case)
    arrivals = {
        event["card"]: event["arrived"]
        for event in events
        if event["event"] == "reveal" and not is_early(case, event)
    }
    return [max(0.0, arrivals.get(term["card"], math.inf) - term["end"]) for term in terms]


def foul_delay(case: Case, verdict: Event) -> float | None:
    """Seconds from the offending term until its foul `arrived`; infinite if that was not the call."""
    term = offending_term(case)
    if term is None:
        return None
    called = Turn(case, verdict).right and verdict["mistake"]["kind"] != "forgotten"
    if not called or verdict["arrived"] < term["start"]:
        return math.inf
    return max(0.0, verdict["arrived"] - term["end"])


def percentile(values: Sequence[float], percent: float) -> float:
    """By nearest rank, so that infinite values are never averaged with finite ones."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1] if values else math.nan
