"""Stock faster-whisper (base, int8, greedy) on a rolling window: the yardstick for the referee's delay."""

import re
import time

from faster_whisper import WhisperModel

from benchmarks.baseline_model import baseline_model
from benchmarks.cases import Case
from benchmarks.measures import Event, named_terms
from voice_referee.audio.frames import SAMPLE_RATE, Samples, seconds
from voice_referee.language.current import language

WINDOW_SECONDS = 8
FIRST_PASS_SECONDS = 1.0


class Baseline:
    """It has the easier job: a name counts as soon as any pass writes it, in any order, with no judging."""

    def __init__(self) -> None:
        self._model = WhisperModel(str(baseline_model()), device="cpu", compute_type="int8", cpu_threads=2)

    def reveals(self, case: Case, samples: Samples) -> list[Event]:
        """Each pass starts as the last one ends, on the audio that would have arrived by then."""
        waiting, events, now = named_terms(case), [], FIRST_PASS_SECONDS
        while waiting and now < min(seconds(samples), waiting[-1]["end"] + WINDOW_SECONDS):
            heard_until, began = now, time.perf_counter()
            window = samples[: round(now * SAMPLE_RATE)][-WINDOW_SECONDS * SAMPLE_RATE :]
            text = _letters(self._transcribe(window))
            now += time.perf_counter() - began
            for term in [term for term in waiting if term["start"] < heard_until]:
                if _letters(term["card"]) in text or _letters(term["term"]) in text:
                    waiting.remove(term)
                    events.append(
                        {"event": "reveal", "card": term["card"], "at": heard_until, "arrived": now}
                    )
        return events

    def _transcribe(self, window: Samples) -> str:
        segments, _ = self._model.transcribe(
            window,
            language=language(),
            beam_size=1,
            temperature=0.0,
            condition_on_previous_text=False,
            without_timestamps=True,
        )
        return " ".join(segment.text for segment in segments)


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]", "", text.lower())
