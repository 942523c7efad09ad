"""Spoken sentences, rendered once and then kept in the user's cache."""

import hashlib
import re
import sys
import textwrap
import uuid
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import Samples
from voice_referee.errors import RefereeError
from voice_referee.language.faults import cause_of
from voice_referee.language.folders import language_data
from voice_referee.language.messages import worded
from voice_referee.paths import cache_folder
from voice_referee.voice.renderer import PATIENCE_SECONDS, Renderer

CACHE_BYTES = 40_000_000
LONGEST_SENTENCE = 240
PEAK = 0.7
AUDIBLE = 0.01
"""The share of the peak below which the ends of a sentence count as silence."""

# Voices take these for markup, and names come from users.
MARKUP = re.compile(r"[<>\[\]\\\x00-\x1f\x7f]")


def sentences(text: str) -> list[str]:
    """A line in the pieces that are rendered: the first can then be played while the rest are made."""
    rules = language_data("voice.toml")
    for written, said in rules["respelt"].items():
        text = re.sub(rf"\b{re.escape(written)}\b", said, text)
    return [
        piece
        for sentence in re.split(rules["lines"]["sentence_end"], MARKUP.sub(" ", text))
        for piece in textwrap.wrap(sentence.strip(), LONGEST_SENTENCE)
        if any(character.isalnum() for character in piece)
    ]


class Lines:
    """Use it from one thread at a time. `close` may come from any."""

    def __init__(self, command: Sequence[str], patience: float = PATIENCE_SECONDS) -> None:
        self._renderer = Renderer(command, patience)
        self._voice = Path(command[-1]).name  # Its locales or its model, so no two languages share a line.
        self._folder = cache_folder().absolute() / "lines"
        self._bytes_until_pruning = 0

    def warm_up(self) -> None:
        """Start the child and have it load its voice."""
        self.render(worded("voice.warm-up"))

    def spoken(self, sentence: str) -> Samples:
        path = self._path(sentence)
        with suppress(RefereeError, OSError):
            samples = _trimmed(read_audio(path))
            path.touch()
            return samples
        return self.render(sentence)

    def close(self) -> None:
        self._renderer.close()

    def _path(self, sentence: str) -> Path:
        return (
            self._folder / f"{hashlib.sha256(ascii((self._voice, sentence)).encode()).hexdigest()[:32]}.wav"
        )

    def render(self, sentence: str) -> Samples:
        """Afresh, whatever the cache holds."""
        scratch = self._folder / f"{uuid.uuid4().hex}.wav"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._renderer.render(sentence, scratch)
            samples = _trimmed(read_audio(scratch))
            self._bytes_until_pruning -= scratch.stat().st_size
            scratch.replace(self._path(sentence))
        except OSError as error:
            raise RefereeError("voice.cannot-write", folder=self._folder, cause=cause_of(error)) from error
        except RefereeError as error:
            raise RefereeError("voice.failed", cause=error, system=sys.platform) from error
        finally:
            with suppress(OSError):
                scratch.unlink()
        if self._bytes_until_pruning <= 0:
            self._prune()
        return samples

    def _prune(self) -> None:
        """Drop the sentences that have gone unused the longest."""
        self._bytes_until_pruning = CACHE_BYTES // 10
        room = CACHE_BYTES - self._bytes_until_pruning
        with suppress(OSError):  # Another referee may be pruning too.
            for path in sorted(self._folder.iterdir(), key=lambda path: -path.stat().st_mtime_ns):
                room -= path.stat().st_size
                if room < 0:
                    path.unlink()


def _trimmed(samples: Samples) -> Samples:
    """Without silence at its ends, since the game waits for as long as a sentence lasts."""
    peak = np.abs(samples).max()
    if not peak:
        return samples[:1]
    audible = np.flatnonzero(np.abs(samples) > AUDIBLE * peak)
    return np.asarray(samples[audible[0] : audible[-1] + 1] * (PEAK / peak), np.float32)
