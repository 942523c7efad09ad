"""Asking the ear for a second hearing: where it starts, and what it is told beforehand."""

from collections.abc import Sequence

from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Word

RUN_UP_SECONDS = 2.0
"""Opened in the middle of a sentence, a window is misheard. So it opens with words that are already known."""
STORY_WORDS = 25


def hear_again(ear: Ear, words: Sequence[Word], since: float, end: float, terms: Sequence[str]) -> list[Word]:
    """The words up to `end`: a run-up from the quick hearing's `words`, and those after `since` heard anew.

    The ear is prompted with the story so far, but with no term: it would write that into any noise.
    """
    known = sum(word.middle <= since for word in words)
    earlier = sum(word.start < since - RUN_UP_SECONDS for word in words[:known])
    run_up = words[earlier:known]
    start = run_up[0].start - 0.1 if run_up else since
    story = " ".join(word.text for word in words[:earlier][-STORY_WORDS:] if not word.sung)
    return [*run_up, *ear.relisten(start, end, terms, story, run_up)]
