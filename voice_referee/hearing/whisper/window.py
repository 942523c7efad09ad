"""Hearing one window of audio: its words, each with the terms that it might be."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Samples, seconds
from voice_referee.hearing.whisper.guessing import ExpectedTerms, guess_terms
from voice_referee.hearing.whisper.model import WhisperModel
from voice_referee.hearing.whisper.transcript import transcribe
from voice_referee.hearing.words import Word


@dataclass(frozen=True)
class HeardWord:
    word: Word
    tokens: tuple[int, ...]


def tokens_of(words: Sequence[HeardWord]) -> list[int]:
    return [token for word in words for token in word.tokens]


def hear_window(
    model: WhisperModel,
    samples: Samples,
    start: float,
    voice_ends: float,
    expected: ExpectedTerms,
    prompt: str = "",
    settled: Sequence[HeardWord] = (),
    draft: Sequence[HeardWord] = (),
    in_song: bool = False,
) -> list[HeardWord]:
    """The words after the `settled` ones, timed on the audio clock."""
    decoder = model.listen(samples)
    transcript = transcribe(
        decoder, seconds(samples), voice_ends - start, prompt, tokens_of(settled), tokens_of(draft)
    )
    sung = transcript.music_sign > (model.habits.song_goes_on if in_song else model.habits.song_begins)
    heard = []
    for word, guesses in zip(transcript.words, guess_terms(decoder, transcript, expected), strict=True):
        timed = tuple(replace(guess, end=start + guess.end) for guess in guesses)
        confidence = math.exp(word.log_probability)
        placed = Word(word.text, start + word.start, start + word.end, confidence, timed, sung)
        heard.append(HeardWord(placed, word.tokens))
    return heard


def quietest(samples: Samples) -> float:
    """Seconds into the samples at which a cut does the least harm."""
    size = SAMPLE_RATE // 25
    if len(samples) <= size:
        return 0.0
    energy = np.cumsum(np.square(samples, dtype=np.float64))
    return float((energy[size:] - energy[:-size]).argmin() + size / 2) / SAMPLE_RATE
