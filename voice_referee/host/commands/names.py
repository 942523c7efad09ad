"""The ways in which a player's name may be said."""

import re
from functools import lru_cache

# Spellings that languages read in their own way, each with an English spelling of that sound.
READINGS = (
    {r"^x": "z"},  # English
    {r"x": "sh", r"q": "ch", r"zh": "j", r"iao": "ow"},  # Chinese
    {r"^s[ie](?=[aeiou])": "sh", r"[bm]h": "v", r"aoi": "ee"},  # Irish
    {r"sz": "sh", r"cz": "ch", r"w": "v", r"j": "y"},  # Polish
    {r"^s(?=[aeiou])": "z", r"w": "v", r"j": "y", r"(?<=[^aeiou])e$": "a"},  # German
    {r"j": "h", r"ll": "y", r"qu": "k", r"(?<=[^aeiou])e$": "ay"},  # Spanish
)


@lru_cache(maxsize=200)
def ways_to_say(name: str) -> frozenset[str]:
    """The whole name, the first name, and that as its own language may read it."""
    first = "".join(name.casefold().split()[:1])
    ways = {name, first}
    for reading in READINGS:
        respelt = first
        for spelling, sound in reading.items():
            respelt = re.sub(spelling, sound, respelt)
        ways.add(respelt)
    return frozenset(ways)
