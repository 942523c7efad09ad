"""Asking the ear for a second hearing: where it starts, and what it is told beforehand."""

import re
from collections.abc import Sequence

from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Word

RUN_UP_SECONDS = 2.0
"""Opened in the middle of a sentence, a window is misheard. So it opens with words that are already known."""
STORY_WORDS = 25


def hear_again(
    ear: Ear, words: Sequence[Word], since: float, end: float, terms: Sequence[str], sought: Sequence[str]
) -> list[Word]:
    """The words up to `end`: a run-up from the quick hearing's `words`, and those after `since` heard anew.

    The ear is prompted with the `sought` terms, since it seldom writes a rare word unprompted.
    """
    known = sum((word.start + word.end) / 2 <= since for word in words)
    earlier = sum(word.start < since - RUN_UP_SECONDS for word in words[:known])
    run_up = words[earlier:known]
    start = run_up[0].start - 0.1 if run_up else since
    listed = ", ".join(sought) + "." if sought else ""
    story = [word.text for word in words[:earlier][-STORY_WORDS:] if not word.sung]
    again = ear.relisten(start, end, terms, " ".join([listed, *story]).strip(), run_up)
    if _echoes(again, listed):
        again = ear.relisten(start, end, terms, "", run_up)
    return [*run_up, *again]


def _echoes(words: Sequence[Word], prompt: str) -> bool:
    """Given little to hear, Whisper reads its prompt back."""
    prompted = set(re.findall(r"\w+", prompt.casefold()))
    heard = re.findall(r"\w+", " ".join(word.text for word in words).casefold())
    return 2 * sum(word in prompted for word in heard) > len(heard)
