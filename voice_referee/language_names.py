"""Languages as people and browsers name them."""

import re

from voice_referee.errors import RefereeError
from voice_referee.language.current import languages, speaking
from voice_referee.language.folders import language_data


def own_names() -> dict[str, str]:
    """What each language calls itself, by its code."""
    names = {}
    for code in languages():
        with speaking(code):
            names[code] = language_data("language.toml")["name"]
    return names


def find_language(given: str) -> str | None:
    """The code for `de`, `DE`, `de-AT` or `Deutsch`."""
    word = re.split("[-_]", given.strip().casefold())[0]
    return next((code for code, name in own_names().items() if word in (code, name.casefold())), None)


def checked_language(given: str) -> str:
    if code := find_language(given):
        return code
    raise RefereeError("cli.no-such-language", name=repr(given[:40]), known=languages())
