"""Vosk as an engine: light on memory, and with models for many languages."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import vosk

from voice_referee.audio.frames import SAMPLE_RATE, Samples, seconds, to_pcm
from voice_referee.hearing.recent import RecentAudio
from voice_referee.hearing.voice_gate import VoiceGate
from voice_referee.hearing.vosk_models import load_model
from voice_referee.hearing.words import Guess, Heard, Word

LEAD_IN = 0.6
"""Seconds heard before the gate opens."""
PAUSE = 0.35
"""Seconds without a voice that end an utterance. Vosk's own rule waits longer, and in noise far longer."""
LONGEST_PIECE = 10 * SAMPLE_RATE
PARTIAL_LAG = 0.3
"""About how long after its end a word shows in a partial result."""
WORD_SECONDS = 0.35
FORCED_LIKELIHOOD = 0.3
"""A grammar forces other speech onto its words with full confidence, so a hit is never more than a hint."""
UNKNOWN = "[unk]"
KEPT_WORDS = 600


class VoskEngine:
    is_careful = True

    def __init__(self, model: str | None = None) -> None:
        self._model = load_model(model)
        self.reset()

    def reset(self) -> None:
        self._recent = RecentAudio()
        self._gate = VoiceGate()
        self._recogniser = self._new_recogniser()
        self._fed_until = 0.0
        self._fed_seconds = 0.0
        """Vosk's clock, which counts only the audio that it was given."""
        self._last_voice: float | None = None
        self._earliest = 0.0
        """No word that is still open starts before this."""
        self._tentative: tuple[Word, ...] = ()
        self._committed: tuple[Word, ...] = ()

    def expect(self, terms: Sequence[str]) -> None:
        """A grammar would bend the whole story to the terms, so they count only in `relisten`."""

    def hear(self, samples: Samples) -> Heard:
        committed: list[Word] = []
        for first in range(0, len(samples), LONGEST_PIECE):
            committed += self._take(samples[first : first + LONGEST_PIECE])
        if speaking := self._last_voice is not None:
            self._tentative = self._timed(json.loads(self._recogniser.PartialResult())["partial"].split())
        return Heard(tuple(committed), self._tentative, self._recent.now, speaking)

    def flush(self) -> Heard:
        committed = [] if self._last_voice is None else self._end_utterance(self._recent.now)
        return Heard(tuple(committed), until=self._recent.now)

    def audio(self, start: float, end: float) -> Samples:
        return self._recent.between(start, end)

    def relisten(
        self, start: float, end: float, terms: Sequence[str], prompt: str = "", run_up: Sequence[Word] = ()
    ) -> tuple[Word, ...]:
        """The words as first heard, with a guess wherever a grammar of the terms finds one."""
        start = run_up[-1].end if run_up else max(0.0, start)
        heard = (*self._committed, *self._tentative)
        words = [word for word in heard if start <= (word.start + word.end) / 2 <= end]
        known = {term: spelt for term in terms if (spelt := self._spelling(term))}
        if not words or not known:
            return tuple(words)
        grammar = sorted({*map(" ".join, known.values()), UNKNOWN})
        recogniser = self._new_recogniser(json.dumps(grammar, ensure_ascii=False))
        recogniser.AcceptWaveform(to_pcm(self.audio(start, end)))
        forced = _words(recogniser.FinalResult(), start)
        for term, spelt in known.items():
            for first in range(len(forced)):
                hit = forced[first : first + len(spelt)]
                if [word.text for word in hit] == spelt:
                    _attach_guess(words, term, hit)
        return tuple(words)

    def _take(self, samples: Samples) -> list[Word]:
        self._recent.append(samples)
        committed = []
        for time, voiced in self._gate.chunks(samples):
            if voiced:
                if self._last_voice is None:
                    self._fed_until = self._earliest = max(self._fed_until, time - LEAD_IN)
                self._last_voice = time
            elif self._last_voice is not None and time - self._last_voice >= PAUSE:
                committed += self._end_utterance(time)
        if self._last_voice is not None:
            committed += self._feed(self._recent.now)
        return committed

    def _feed(self, until: float) -> list[Word]:
        samples = self._recent.between(self._fed_until, until)
        self._fed_until += seconds(samples)
        self._fed_seconds += seconds(samples)
        if len(samples) and self._recogniser.AcceptWaveform(to_pcm(samples)):
            return self._commit(self._recogniser.Result())
        return []

    def _end_utterance(self, until: float) -> list[Word]:
        self._last_voice = None
        return self._feed(until) + self._commit(self._recogniser.FinalResult())

    def _commit(self, result: str) -> list[Word]:
        words = _words(result, self._fed_until - self._fed_seconds)
        self._tentative, self._committed = (), (*self._committed, *words)[-KEPT_WORDS:]
        self._earliest = words[-1].end if words else self._earliest
        return words

    def _timed(self, texts: list[str]) -> tuple[Word, ...]:
        """Asking Vosk to time partial words delays them, so they are timed by when they first showed."""
        texts = [text for text in texts if text != UNKNOWN]
        kept = []
        for word, text in zip(self._tentative, texts, strict=False):
            if word.text != text:
                break
            kept.append(word)
        new = texts[len(kept) :]
        earliest = kept[-1].end if kept else self._earliest
        end = max(self._fed_until - PARTIAL_LAG, (earliest + self._fed_until) / 2)
        length = min(WORD_SECONDS, (end - earliest) / max(1, len(new)))
        timed = (
            Word(text, end - (len(new) - index) * length, end - (len(new) - index - 1) * length)
            for index, text in enumerate(new)
        )
        return (*kept, *timed)

    def _spelling(self, term: str) -> list[str]:
        """The term in the model's words, or nothing: a grammar cannot add a word."""
        words = term.lower().replace("-", " ").split()
        return words if all(self._model.vosk_model_find_word(word) >= 0 for word in words) else []

    def _new_recogniser(self, *grammar: str) -> Any:
        recogniser = vosk.KaldiRecognizer(self._model, SAMPLE_RATE, *grammar)
        recogniser.SetWords(True)
        return recogniser


def _words(result: str, offset: float) -> list[Word]:
    return [
        Word(word["word"], word["start"] + offset, word["end"] + offset, word["conf"])
        for word in json.loads(result).get("result", ())
        if word["word"] != UNKNOWN
    ]


def _attach_guess(words: list[Word], term: str, hit: list[Word]) -> None:
    nearest = min(range(len(words)), key=lambda index: abs(words[index].start - hit[0].start))
    guess = Guess(term, FORCED_LIKELIHOOD * min(word.confidence for word in hit), hit[-1].end)
    words[nearest] = replace(words[nearest], guesses=(*words[nearest].guesses, guess))
