"""A table whose lines are synthetic speech in a quiet room, heard on the audio's clock."""

from pathlib import Path

import numpy as np

from benchmarks.commands.lines import spoken
from benchmarks.games.kits import Kit
from benchmarks.rooms import HISS_BELOW_SPEECH_DB, in_room
from benchmarks.speak import voice_for
from benchmarks.table import GLANCE, Table
from voice_referee.audio.frames import SAMPLE_RATE, Samples
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.engines import open_engine
from voice_referee.hearing.words import Heard
from voice_referee.host.outputs import Say
from voice_referee.language.current import per_language
from voice_referee.rules.base import Event

FRAME = round(GLANCE * SAMPLE_RATE)
SPEECH_LEVEL = 0.1
HISS = SPEECH_LEVEL * 10 ** (-HISS_BELOW_SPEECH_DB / 20)
WORDS_A_SECOND = 3.0


@per_language()
def _engine() -> Engine:
    return open_engine(live=False)


class SpokenTable(Table):
    def __init__(self, kit: Kit, *, seed: int, blind: bool) -> None:
        self._voices = {name: voice_for(f"{kit.name} {name}", heldout=blind) for name in kit.players}
        self._noise = np.random.default_rng(seed)
        self._unspoken: list[str] = []
        _engine().reset()
        super().__init__(kit.deck, kit.start(), seed=seed, engine=_engine())

    def _note(self, event: Event) -> None:
        super()._note(event)
        if isinstance(event, Say) and event.aloud and event.text:
            self._unspoken.append(event.text)

    def _let_the_referee_finish(self) -> None:
        while self._unspoken:
            line = self._unspoken.pop(0)
            self.host.voice_started(line)
            self._pass(len(line.split()) / WORDS_A_SECOND)
            self.host.voice_stopped()

    def _utter(self, line: str, player: str) -> None:
        self._let_the_referee_finish()
        dry = spoken(line, self._voices[player], before=0.2, after=0)
        self._hear(in_room(dry, "quiet", Path(), key=line))

    def _keep_silent(self, seconds: float) -> None:
        self._let_the_referee_finish()
        self._pass(seconds)

    def _pass(self, seconds: float) -> None:
        self._hear((self._noise.standard_normal(round(seconds * SAMPLE_RATE)) * HISS).astype(np.float32))

    def _hear(self, samples: Samples) -> None:
        """With several microphones, the samples have a row for each."""
        for start in range(0, samples.shape[-1], FRAME):
            frame = samples[..., start : start + FRAME]
            self.host.tick(frame.shape[-1] / SAMPLE_RATE)
            heard = self._recognise(frame)
            if heard.committed:
                self.log.append(f"  (heard: {' '.join(word.text for word in heard.committed)})")
            self.host.hear(heard)
            self.host.settle()

    def _recognise(self, frame: Samples) -> Heard:
        return _engine().hear(frame.ravel())
