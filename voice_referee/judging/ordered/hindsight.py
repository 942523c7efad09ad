"""Looking back before a foul: which of the due cards were told after all?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from voice_referee.judging import thresholds
from voice_referee.judging.scoring.evidence import Evidence

CERTAIN = 10.0

Chain = tuple[Evidence, ...]


@dataclass(frozen=True)
class StoryReading:
    """One way to understand a stretch of the story."""

    told: Chain
    score: float
    """The logarithm of the factor by which it clears its nearest bar. Only the best reading clears all."""


def readings(
    evidence: Sequence[Evidence],
    due: Sequence[str],
    pile_size: int,
    clears: bool,
    bar: float = thresholds.IN_HINDSIGHT,
) -> list[StoryReading]:
    """For each count of `due` cards that the evidence can tell in order, the best way; the likeliest first.

    `clears` says that telling them all would leave no foul, which is what most tellings are like.
    """
    bar *= min(1, thresholds.SHORT_PILE / pile_size)
    chains = _chains(evidence, due)
    margins = [_margin(chain, bar, clears and len(chain) == len(due)) for chain in chains]
    scored = (
        StoryReading(chain, min(margins[count], -max(margins[count + 1 :], default=-CERTAIN)))
        for count, chain in enumerate(chains)
    )
    return sorted(scored, key=lambda reading: -reading.score)


def is_close(ranked: Sequence[StoryReading], odds: float = thresholds.SURE_ODDS) -> bool:
    """However low the bar has sunk, faint evidence never grants a card unasked."""
    is_faint = any(each.tells < thresholds.IN_HINDSIGHT_BY_EAR for each in ranked[0].told)
    return len(ranked) > 1 and (is_faint or ranked[0].score < math.log(odds))


def _chains(evidence: Sequence[Evidence], due: Sequence[str]) -> list[Chain]:
    """The likeliest way to tell no card, the first, the first two, and so on."""

    def likelihood(chain: Chain) -> float:
        return math.prod(each.tells for each in chain)

    best: list[Chain] = [()]
    chains = list(best)
    for card in due:
        longer = []
        for each in (each for each in evidence if each.card == card and each.tells > 0):
            if open_chains := [chain for chain in chains if not chain or each.follows(chain[-1].end)]:
                longer.append((*max(open_chains, key=likelihood), each))
        if not longer:
            break
        chains = longer
        best.append(max(chains, key=likelihood))
    return best


def _margin(chain: Chain, bar: float, clears: bool) -> float:
    """A chain is as strong as its weakest card: whoever skips one tells the next just as well.

    The low `bar` is for a card whose absence would be a foul, since the story went on beyond it.
    """
    margin, went_on = CERTAIN, clears
    for each in reversed(chain):
        margin = min(margin, math.log(each.tells / (bar if went_on else thresholds.PLAUSIBLE)))
        went_on = went_on or each.tells >= thresholds.PLAUSIBLE
    return margin
