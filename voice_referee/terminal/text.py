"""Keeps users' text from steering the terminal."""

import re

# Control characters, line separators, the marks that reorder text, and undecodable bytes in file names.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# What joins or alters emoji: joiners, the selector for colour, keycaps, skin tones and the tags of flags.
_EMOJI_GLUE = re.compile("[\u200d\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_FLAG_LETTERS = {0x1F1E6 + place: ord("A") + place for place in range(26)}


def one_line(text: str) -> str:
    """The text on one line, with whatever a terminal would obey spelt out as an escape."""
    return _UNSAFE.sub(lambda found: " " if found[0] in "\t\r\n" else ascii(found[0])[1:-1], text)


def of_known_width(text: str) -> str:
    """Joined emoji in their parts. Terminals disagree on their width, which garbles a redrawn line."""
    return _EMOJI_GLUE.sub("", text).translate(_FLAG_LETTERS)
