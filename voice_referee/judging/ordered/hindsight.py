"""Looking back before a foul: which of the due cards were told after all?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from voice_referee.judging import thresholds
from voice_referee.judging.scoring.evidence import Evidence


@dataclass(frozen=True)
class StoryReading:
    """One way to understand a stretch of the story."""

    told: tuple[Evidence, ...]
    score: float


def readings(
    evidence: Sequence[Evidence], due: Sequence[str], pile_size: int, clears: bool
) -> list[StoryReading]:
    """For each count of `due` cards that the evidence can tell in order, the best way; the likeliest first.

    `clears` says that telling them all would leave no foul, which is what most tellings are like.
    """
    best = [StoryReading((), 0.0)]
    chains = list(best)
    for card in due:
        longer = []
        for each in (each for each in evidence if each.card == card and each.tells > 0):
            open_chains = [chain for chain in chains if not chain.told or chain.told[-1].end < each.end]
            if before := max(open_chains, key=lambda chain: chain.score, default=None):
                longer.append(
                    StoryReading(
                        (*before.told, each), before.score + math.log(each.tells / thresholds.PLAUSIBLE)
                    )
                )
        if not longer:
            break
        chains = longer
        best.append(max(chains, key=lambda chain: chain.score))
    if clears and len(best[-1].told) == len(due):
        bar = thresholds.IN_HINDSIGHT * min(1, thresholds.SHORT_PILE / pile_size)
        best[-1] = StoryReading(best[-1].told, best[-1].score + math.log(thresholds.PLAUSIBLE / bar))
    return sorted(best, key=lambda reading: -reading.score)


def is_close(ranked: Sequence[StoryReading]) -> bool:
    return len(ranked) > 1 and ranked[0].score - ranked[1].score < math.log(thresholds.SURE_ODDS)
