"""What is counted in a game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum


class Fault(StrEnum):
    FALSE_FOUL = "false fouls"
    MISSED_FOUL = "missed fouls"
    BAD_FLIP = "unacceptable flips"
    NEEDLESS_QUESTION = "needless questions"
    ANSWER = "answers not acted on"
    COMMAND = "commands not acted on"
    UNHEARD = "told cards passed over"
    FALSE_BREAK = "breaks that nobody wanted"


class Warranted(StrEnum):
    OBLIQUE = "about oblique tellings"
    CHEATING = "about real cheating"


@dataclass
class Tally:
    turns: int = 0
    counts: Counter[Fault | Warranted] = field(default_factory=Counter)
    faults: list[tuple[Fault, Sequence[str]]] = field(default_factory=list)
    """Each with what was said around it."""
    stuck: list[tuple[str, Sequence[str]]] = field(default_factory=list)
    """Games that had to be broken off."""

    @property
    def disturbances(self) -> int:
        return len(self.faults) + len(self.stuck)

    def count(self, what: Fault | Warranted, log: Sequence[str]) -> None:
        self.counts[what] += 1
        if isinstance(what, Fault):
            self.faults.append((what, log))

    def report(self) -> str:
        def row(label: str, count: int) -> str:
            return f"{label:30}{count:6}{20 * count / self.turns:14.1f}"

        return "\n".join(
            [
                f"{f'{self.turns} turns':30}{'in all':>6}{'in 20 turns':>14}",
                row("disturbances", self.disturbances),
                *(row(f"  {fault}", self.counts[fault]) for fault in Fault),
                row("  games broken off", len(self.stuck)),
                row("warranted questions", sum(self.counts[kind] for kind in Warranted)),
                *(row(f"  {kind}", self.counts[kind]) for kind in Warranted),
            ]
        )
