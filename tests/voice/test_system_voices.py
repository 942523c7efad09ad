import sys
from contextlib import closing

import pytest
from pyttsx3.voice import Voice

from voice_referee.audio.frames import seconds
from voice_referee.voice.lines import Lines
from voice_referee.voice.renderer import system_voice
from voice_referee.voice.system_voices import voice_for

WINDOWS = [
    Voice("Hedda", languages=["de-DE"]),
    Voice("Heera", languages=["en-IN"]),
    Voice("Zira", languages=["en-US"]),
]
MAC = [
    Voice("com.apple.speech.synthesis.voice.BadNews", languages=["en_US"]),
    Voice("com.apple.eloquence.en-GB.Eddy", languages=["en_GB"]),
    Voice("com.apple.voice.compact.de-DE.Anna", languages=["de_DE"]),
    Voice("com.apple.voice.compact.en-GB.Daniel", languages=["en_GB"]),
    Voice("unlabelled", languages=[None]),
]


@pytest.mark.parametrize(
    ("voices", "default", "expected"),
    [
        (WINDOWS, "Hedda", "Zira"),
        (WINDOWS, "Heera", "Heera"),
        (WINDOWS[:1], "Hedda", None),
        (MAC, "com.apple.voice.compact.de-DE.Anna", "com.apple.voice.compact.en-GB.Daniel"),
        (MAC, None, "com.apple.voice.compact.en-GB.Daniel"),
    ],
)
def test_the_voice_speaks_the_language(voices, default, expected):
    assert voice_for(system_voice()[-1].split(","), voices, default) == expected


GERMAN_SYSTEM = """
import functools, pyttsx3
from voice_referee.voice import synthesis

type(pyttsx3.Engine().proxy._driver)._defaultVoice = "gmw/de"
synthesis.serve(functools.partial(synthesis.speak_with_system_voice, {language!r}))
"""


@pytest.mark.linux
def test_english_is_spoken_in_english_where_the_default_voice_is_german(own_cache):
    def length(command):
        with closing(Lines(command)) as lines:
            return seconds(lines.render("777 777."))  # Each language has its own words for a number.

    english, default = (
        length([sys.executable, "-c", GERMAN_SYSTEM.format(language=tag)])
        for tag in (system_voice()[-1], "xx")
    )
    assert english == pytest.approx(length(system_voice()), rel=0.03)
    assert default != pytest.approx(english, rel=0.03)
