"""Any recogniser, with the clarity of its hearing on every pass and the nearness of each word."""

from collections.abc import Sequence

from voice_referee.audio.frames import Samples, StepPowers, silence
from voice_referee.hearing.clarity import ClarityGauge
from voice_referee.hearing.engine import Recogniser
from voice_referee.hearing.nearness import NearnessGauge
from voice_referee.hearing.words import Heard, Word


class GaugedEngine:
    def __init__(self, engine: Recogniser, *, fitted: bool) -> None:
        """`fitted` is whether the gauge was fitted on this engine's confidences."""
        self._engine = engine
        self._fitted = fitted
        self._gauge = ClarityGauge(fitted=fitted)
        self._nearness = NearnessGauge()

    @property
    def is_careful(self) -> bool:
        return self._engine.is_careful

    def expect(self, terms: Sequence[str]) -> None:
        self._engine.expect(terms)

    def compare(self, steps: Sequence[StepPowers]) -> None:
        self._nearness.note(steps)

    def hear(self, samples: Samples) -> Heard:
        return self._nearness.rate(self._gauge.rate(samples, self._engine.hear(samples)))

    def flush(self) -> Heard:
        return self._nearness.rate(self._gauge.rate(silence(0), self._engine.flush()))

    def reset(self) -> None:
        self._engine.reset()
        self._gauge = ClarityGauge(fitted=self._fitted)
        self._nearness = NearnessGauge()

    def audio(self, start: float, end: float) -> Samples:
        return self._engine.audio(start, end)

    def relisten(
        self, start: float, end: float, terms: Sequence[str], prompt: str = "", run_up: Sequence[Word] = ()
    ) -> tuple[Word, ...]:
        return self._nearness.marked(self._engine.relisten(start, end, terms, prompt, run_up))
