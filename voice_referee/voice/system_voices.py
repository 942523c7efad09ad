"""Choosing among the system's voices. Its default speaks the system's language, which may not be ours."""

from collections.abc import Sequence
from typing import Protocol

# macOS lists its joke voices ("Bad News", "Bubbles") and its most robotic ones under these names.
ODD_FAMILIES = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")
NO_VOICE = "no-voice"
"""What the speaking process answers if the system has no voice of the language."""


class SystemVoice(Protocol):
    id: str
    languages: Sequence[str | None]
    """`en-gb` from eSpeak, `en-GB` from Windows and `en_GB` from macOS."""


def voice_for(locales: Sequence[str], voices: Sequence[SystemVoice], default: str | None) -> str | None:
    """The default if it speaks the language of `locales`, else the plainest voice that does, if any."""
    language, ranked = locales[0].partition("-")[0], []
    for voice in voices:
        for tag in voice.languages:
            locale = (tag or "").lower().replace("_", "-")
            if locale.partition("-")[0] == language:
                odd = voice.id.startswith(ODD_FAMILIES)
                ranked.append(((voice.id != default, odd, locale not in locales), voice.id))
    return min(ranked, key=lambda each: each[0])[1] if ranked else None
