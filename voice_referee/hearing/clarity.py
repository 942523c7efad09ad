"""How well the referee hears: the share of words that it expects to get right, and what hinders it.

`python -m benchmarks.clarity --fit` writes the weights.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median

from voice_referee.audio.frames import Samples
from voice_referee.audio.levels import FAINTEST_VOICE_DB
from voice_referee.hearing.acoustics import Acoustics, WordSound
from voice_referee.hearing.words import Heard, Hindrance, Word
from voice_referee.language.folders import language_data
from voice_referee.weights import logistic

GOOD, POOR = 0.85, 0.7
"""A quiet room is above the first, and an ordinary table between the two."""
KEPT_WORDS = 80
"""About half a minute of speech."""
FEW_WORDS = 5
"""With so many words, their confidences count for half. One odd name says little of the room."""
AMPLE_MARGIN_DB, AMPLE_FALL_DB = 20.0, 15.0
LOUD_ROOM_MARGIN_DB = 9.5
FAR_FALL_DB = 10.0
MOST_CLIPPED_SHARE = 0.02


@dataclass(frozen=True)
class Conditions:
    """What is typical of some words."""

    words: int
    confidence: float
    voice_db: float
    margin_db: float
    """Of the voice over the room."""
    fall_db: float
    clipped_share: float

    @classmethod
    def of(cls, heard: Sequence[tuple[float, WordSound]]) -> "Conditions":
        """From each word's confidence and sound."""
        sounds = [sound for _, sound in heard]
        return cls(
            len(heard),
            fmean(confidence for confidence, _ in heard),
            median(sound.voice_db for sound in sounds),
            median(sound.voice_db - sound.room_db for sound in sounds),
            median(sound.fall_db for sound in sounds),
            fmean(sound.clipped_share for sound in sounds),
        )

    @property
    def flaws(self) -> dict[str, float]:
        """Each is 0 at best, and about 1 at worst."""
        return {
            "noise": max(0.0, 1 - self.margin_db / AMPLE_MARGIN_DB) ** 2,
            "reverberation": max(0.0, 1 - self.fall_db / AMPLE_FALL_DB),
            "clipping": self.clipped_share,
            "faintness": max(0.0, FAINTEST_VOICE_DB - self.voice_db) / 15,
            "doubt": 1 - self.confidence,
        }

    @property
    def hindrance(self) -> Hindrance | None:
        if self.clipped_share > MOST_CLIPPED_SHARE:
            return "clipping"
        if self.voice_db < FAINTEST_VOICE_DB:
            return "faintness"
        if self.margin_db < LOUD_ROOM_MARGIN_DB:
            return "noise"
        return "distance" if self.margin_db < AMPLE_MARGIN_DB or self.fall_db < FAR_FALL_DB else None

    def clarity(self, weights: Mapping[str, Mapping[str, float]], *, fitted: bool) -> float:
        """`fitted` is whether the confidences are those of the model that the weights were fitted on."""
        by_sound = self._expected(weights["sound"])
        by_words = self._expected(weights["words"]) if fitted else min(by_sound, self.confidence)
        return by_sound + (by_words - by_sound) * self.words / (self.words + FEW_WORDS)

    def _expected(self, weights: Mapping[str, float]) -> float:
        return logistic(
            weights, {"best": 1} | {name: -flaw for name, flaw in self.flaws.items() if name in weights}
        )


class ClarityGauge:
    def __init__(self, *, fitted: bool) -> None:
        self.conditions: Conditions | None = None
        """None until a word was heard."""
        self._fitted = fitted
        self._acoustics = Acoustics()
        self._committed: deque[tuple[float, WordSound]] = deque(maxlen=KEPT_WORDS)
        self._tentative: tuple[Word, ...] = ()

    def rate(self, samples: Samples, heard: Heard) -> Heard:
        """`heard` is what the engine gave for these samples."""
        self._acoustics.append(samples)
        if heard.committed or heard.tentative != self._tentative:
            self._tentative = heard.tentative
            self._committed += self._measured(heard.committed)
            words = [*self._committed, *self._measured(heard.tentative)]
            self.conditions = Conditions.of(words) if words else None
        if not self.conditions:
            return heard
        clarity = self.conditions.clarity(language_data("clarity.toml"), fitted=self._fitted)
        return replace(heard, clarity=clarity, hindrance=self.conditions.hindrance)

    def _measured(self, words: Sequence[Word]) -> list[tuple[float, WordSound]]:
        spoken = (word for word in words if not word.sung)
        return [(word.confidence, sound) for word in spoken if (sound := self._acoustics.sound_of(word))]
