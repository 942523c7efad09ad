"""A table whose lines are synthetic speech in a quiet room, heard on the audio's clock."""

from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.commands.lines import spoken
from benchmarks.games.kits import Kit
from benchmarks.rooms import HISS_BELOW_SPEECH_DB, in_room
from benchmarks.speak import voice_for
from benchmarks.table import GLANCE, Table
from voice_referee.audio.frames import SAMPLE_RATE, Samples, seconds
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.engines import open_engine

FRAME = round(GLANCE * SAMPLE_RATE)
SPEECH_LEVEL = 0.1
HISS = SPEECH_LEVEL * 10 ** (-HISS_BELOW_SPEECH_DB / 20)


@cache
def _engine() -> Engine:
    return open_engine(live=False)


class SpokenTable(Table):
    def __init__(self, kit: Kit, *, seed: int, blind: bool) -> None:
        self._voices = {name: voice_for(f"{kit.name} {name}", heldout=blind) for name in kit.players}
        self._noise = np.random.default_rng(seed)
        _engine().reset()
        super().__init__(kit.deck, kit.start(), seed=seed, engine=_engine())

    def _utter(self, line: str, player: str) -> None:
        dry = spoken(line, self._voices[player], before=0.2, after=0)
        self._hear(in_room(dry, "quiet", Path(), key=line))

    def _keep_silent(self, seconds: float) -> None:
        self._hear((self._noise.standard_normal(round(seconds * SAMPLE_RATE)) * HISS).astype(np.float32))

    def _hear(self, samples: Samples) -> None:
        for start in range(0, len(samples), FRAME):
            frame = samples[start : start + FRAME]
            self.host.tick(seconds(frame))
            heard = _engine().hear(frame)
            if heard.committed:
                self.log.append(f"  (heard: {' '.join(word.text for word in heard.committed)})")
            self.host.hear(heard)
            self.host.settle()
