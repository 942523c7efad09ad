"""What a player may be called."""

import re
import unicodedata

from wcwidth import iter_graphemes

from voice_referee.rules.base import require

MOST_LETTERS = 30
"""As a reader counts them: a joined emoji is one, and so is a letter with its accents."""
MOST_CODE_POINTS = 10 * MOST_LETTERS

# These shape their neighbours, in emoji and in Persian, Indic and Mongolian spelling.
_JOINERS = re.compile("[\u200c\u200d\u180e]")
_TAGGED_FLAG = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{2,7}\U000e007f")
_CONTROLS = ("Cc", "Cf", "Cs", "Zl", "Zp")  # not a message
# What shows as nothing, whatever its category: fillers, variation selectors and the like.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u180b-\u180f\u200c\u200d\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8\ufffe\uffff"
    "\U000e0000-\U000e001f\U000e0080-\U000e0fff]"
)


def check_name(name: str) -> None:
    # Not `isprintable`, which refuses every emoji that is newer than Python's tables.
    bare = _JOINERS.sub("", _TAGGED_FLAG.sub("\U0001f3f4", name))
    controls = any(unicodedata.category(each) in _CONTROLS for each in bare)
    require(not controls, "seats.control-characters")
    shows = any(unicodedata.category(each)[0] not in "MZ" for each in name_key(name))
    require(shows, "seats.no-name")
    short = len(name) <= MOST_CODE_POINTS and len(list(iter_graphemes(name))) <= MOST_LETTERS
    require(short, "seats.long-name", most=MOST_LETTERS)


def name_key(name: str) -> str:
    """The same for names that differ only in case, or in what cannot be seen."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", name).casefold()).split())
