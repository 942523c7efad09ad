"""Words as the model of meaning understands them best."""

from voice_referee.judging.scoring.capitals import has_capital
from voice_referee.judging.scoring.cues import cues
from voice_referee.judging.scoring.passages import TokenisedText


def for_the_model(passage: TokenisedText, first: int, last: int) -> str:
    """Those tokens, with a capital on each noun if the language has that, and on no other word."""
    if not cues().nouns_have_capitals:
        return passage.quote(first, last).lower()
    words = [
        passage.quote(at, at).capitalize() if has_capital(passage, at) else passage.quote(at, at).lower()
        for at in range(first, last + 1)
    ]
    return framed(" ".join(words))


def framed(phrase: str) -> str:
    """A model of many languages needs a little context to know which one a noun is in."""
    return cues().meaning.lone_noun.format(noun=phrase) if phrase.istitle() and " " not in phrase else phrase
