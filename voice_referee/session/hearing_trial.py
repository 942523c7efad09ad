"""One sentence, said to learn how well the referee hears it. For the set-up page and the doctor."""

from typing import Literal

from voice_referee.audio.frames import Samples, seconds
from voice_referee.hearing.clarity import GOOD, POOR
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.words import Heard
from voice_referee.language.messages import worded

LONGEST_SECONDS = 15.0
END_PAUSE_SECONDS = 1.0
SENTENCE_WORDS = 5
"""Fewer are a remark on the way to the seat."""


class HearingTrial:
    def __init__(self, engine: Engine) -> None:
        engine.reset()
        self._engine = engine
        self._words: list[str] = []
        self._latest = Heard()
        self._left = LONGEST_SECONDS
        self._quiet = 0.0

    def hear(self, samples: Samples) -> bool:
        """Whether the trial is over."""
        self._take(self._engine.hear(samples))
        self._left -= seconds(samples)
        self._quiet = 0.0 if self._latest.speaking else self._quiet + seconds(samples)
        if self._left > 0:
            return len(self._words) >= SENTENCE_WORDS and self._quiet >= END_PAUSE_SECONDS
        self._take(self._engine.flush())
        return True

    @property
    def said(self) -> str:
        return " ".join(self._words)

    @property
    def rating(self) -> Literal["good", "fair", "poor"]:
        if not self._words or self._latest.clarity < POOR:
            return "poor"
        return "fair" if self._latest.clarity < GOOD else "good"

    @property
    def verdict(self) -> str:
        """With advice, unless all is well."""
        if not self._words:
            return worded("hearing.trial-no-words")
        hindrance = self._latest.hindrance
        advice = worded(f"hearing.advice-{hindrance}" if hindrance else "hearing.advice-speak-clearly")
        return worded(f"hearing.trial-{self.rating}", advice=advice)

    def _take(self, heard: Heard) -> None:
        self._latest = heard
        self._words += [word.text for word in heard.committed]
