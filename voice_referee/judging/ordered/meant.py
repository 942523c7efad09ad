"""Which words the table means, when it lets a card count that the referee did not hear."""

from collections.abc import Collection, Sequence

from voice_referee.hearing.words import Word
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.judging.scoring.nicknames import is_proper_name
from voice_referee.judging.scoring.passages import read

CLEAR_ENOUGH = 0.15
FEW_WORDS = 2


def meant_words(words: Sequence[Word], fitting: Sequence[Evidence], players: Collection[str]) -> str:
    """Empty if that is unclear. `words` are those since the last card, and `fitting` the evidence in them."""
    best = max(fitting, key=lambda each: each.tells, default=None)
    passage, names = read(words), {part.casefold() for player in players for part in player.split()}
    content = [at for at, token in enumerate(passage.tokens) if token.is_content and token.text not in names]
    if best and best.tells >= CLEAR_ENOUGH and names.isdisjoint(best.term.casefold().split()):
        return best.term
    is_thing = bool(content) and any(
        token.text in cues().determiners for token in passage.tokens[: content[0]][-1:]
    )
    for places in (content if is_thing else [], [at for at in content if is_proper_name(passage, at)]):
        if places and places[-1] - places[0] < FEW_WORDS:
            return passage.quote(places[0], places[-1])
    return ""
