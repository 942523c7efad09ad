"""Where a story begins, among the talk before it."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from voice_referee.hearing.words import Word

# A toast alone ("Cheers, folks!") is not the opening.
OPENINGS = {"cheers folks you wont believe": 78, "you wont believe": 88, "you will not believe": 88}


def end_of_opening(words: Sequence[Word]) -> float | None:
    bare = [re.sub(r"\W", "", word.text.casefold()) for word in words]
    for last, word in enumerate(bare):
        if fuzz.ratio(word, "believe") >= 70:
            for opening, least in OPENINGS.items():
                if fuzz.ratio(" ".join(bare[max(0, last - opening.count(" ")) : last + 1]), opening) >= least:
                    return words[last].end
    return None


def start_of_sentence(words: Sequence[Word], time: float, last_pause: float) -> float:
    """Where the sentence before the one at `time` ended."""
    full_stops = [
        word.end for word in words if word.end < time and word.text.rstrip("\"')").endswith((".", "!", "?"))
    ]
    return max([*full_stops, last_pause])
