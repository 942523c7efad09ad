"""Judging a telling with no table to ask: doubts are settled by the referee's best guess."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from voice_referee.hearing.words import Heard
from voice_referee.judging.findings import Finding, Foul, Reveal

if TYPE_CHECKING:
    from voice_referee.judging.ordered.telling import Telling


@dataclass(frozen=True)
class Verdict:
    reveals: tuple[Reveal, ...]
    mistake: Foul | None
    doubt: bool
    """Whether a live game would have asked the table."""

    @property
    def flawless(self) -> bool:
        return self.mistake is None

    def as_json(self) -> dict[str, Any]:
        """As `voice-referee judge --json` prints it."""
        mistake = self.mistake and {"kind": self.mistake.kind.value, "card": self.mistake.card}
        return {
            "event": "verdict",
            "verdict": "flawless" if self.flawless else "mistake",
            "mistake": mistake,
            "doubt": self.doubt,
            "reveals": [reveal.as_json() for reveal in self.reveals],
        }


def reach_verdict(
    telling: "Telling", hearing: Iterable[Heard], on_reveal: Callable[[Reveal], object]
) -> Verdict:
    """Stops at the first foul, at the last card, or at the end of the input."""
    reveals: list[Reveal] = []
    doubt = False
    passes = iter(hearing)
    while not telling.is_told:
        heard = next(passes, None)
        findings: list[Finding] = telling.finish() if heard is None else telling.hear(heard)
        while findings:
            finding = findings.pop(0)
            if isinstance(finding, Reveal):
                reveals.append(finding)
                on_reveal(finding)
            elif finding.likely:
                return Verdict(tuple(reveals), finding, doubt or finding.doubt)
            else:
                doubt, findings = True, telling.let_off()
    return Verdict(tuple(reveals), None, doubt)
