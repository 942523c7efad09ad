"""Which words the table means, when it lets a card count that the referee did not hear."""

from collections.abc import Collection

from voice_referee.judging.ordered.waiting import CLEAR_ASIDE
from voice_referee.judging.scoring.capitals import is_proper_name
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.passages import read
from voice_referee.judging.timeline import Timeline
from voice_referee.language.spelling import as_token

CLEAR_ENOUGH = 0.15
FEW_WORDS = 2


def meant_words(timeline: Timeline, card: str, until: float, players: Collection[str]) -> str:
    """Among the words since the last card. Empty if that is unclear."""
    words = [word for word in timeline.words if timeline.cursor < word.middle < until]
    if (remark := timeline.finder.last_remark(words)) and remark.aside >= CLEAR_ASIDE:
        return ""
    fitting = (each for each in timeline.evidence if each.card == card and each.end <= until)
    best = max(fitting, key=lambda each: each.tells, default=None)
    passage, names = read(words), {as_token(part) for player in players for part in player.split()}
    content = [at for at, token in enumerate(passage.tokens) if token.is_content and token.text not in names]
    if best and best.tells >= CLEAR_ENOUGH and names.isdisjoint(as_token(best.term).split()):
        return best.term
    is_thing = bool(content) and any(
        token.text in cues().determiners for token in passage.tokens[: content[0]][-1:]
    )
    for places in (content if is_thing else [], [at for at in content if is_proper_name(passage, at)]):
        if places and places[-1] - places[0] < FEW_WORDS:
            return passage.quote(places[0], places[-1])
    return ""
