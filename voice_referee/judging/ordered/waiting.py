"""No dead air: what to do for a card that was told too faintly to flip at once."""

import math
from collections.abc import Sequence

from voice_referee.judging import thresholds
from voice_referee.judging.ordered.hindsight import readings
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.judging.scoring.remarks import RemarkKind

AT_A_PAUSE = 0.4
"""The storyteller has stopped after these words, which makes them likelier to be a term."""
WORTH_ASKING, WORTH_ASKING_ANYWAY = 0.02, 0.08
"""The second is for talk before the story, and for words that go on about the card before."""
CLEAR_ASIDE, TALK = 0.85, 0.2
A_TRY = 0.5
"""A remark this likely to be a vague try goes to the table, whatever it fits."""


def borne_out(evidence: Sequence[Evidence], due: Sequence[str], *, paused: bool) -> Sequence[Evidence]:
    """Due cards that were plausibly told, up to one that surely was."""
    plausible = [each for each in evidence if each.tells >= thresholds.PLAUSIBLE and not each.fishing]
    least = AT_A_PAUSE if paused else thresholds.REVEAL
    if not any(each.card == due[0] for each in plausible):
        return ()
    chains = (reading.told for reading in readings(plausible, due, len(due), clears=False))
    return max((told for told in chains if told and told[-1].tells >= least), key=len, default=())


def worth_asking(
    evidence: Sequence[Evidence],
    due: Sequence[str],
    since: float,
    last_remark: RemarkKind | None,
    *,
    mid_sentence: float,
    started: bool,
) -> float | None:
    """Where the due card was told, if the words after `since` may have told it or go on to the next card."""

    def least(each: Evidence) -> float:
        return WORTH_ASKING if started and each.end > mid_sentence else WORTH_ASKING_ANYWAY

    news = [each for each in evidence if each.end > since and each.aside < (CLEAR_ASIDE if started else TALK)]
    faint = (each for each in news if each.card == due[0] and each.tells >= least(each))
    beyond = (each for each in news if each.card in due[1:2] and each.tells >= thresholds.REVEAL)
    if best := max(faint, key=lambda each: each.tells, default=None):
        return best.end
    if following := next(beyond, None):
        return following.start
    return math.inf if started and last_remark and last_remark.vague >= A_TRY else None
