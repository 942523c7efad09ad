"""Keeps users' text from steering the terminal."""

import re

# Control characters, line separators, the marks that reorder text, and undecodable bytes in file names.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    """The text on one line, with whatever a terminal would obey spelt out as an escape."""
    return _UNSAFE.sub(lambda found: " " if found[0] in "\t\r\n" else ascii(found[0])[1:-1], text)
