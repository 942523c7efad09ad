"""A live game on the audio's clock: the host speaks into the room, and hears it through the canceller."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.barge_in.loudspeaker import Loudspeaker
from benchmarks.barge_in.voice import ClockedVoice, rendered
from benchmarks.dining_rooms import dining_room
from benchmarks.rooms import HISS_BELOW_SPEECH_DB, PARTY_BELOW_SPEECH_DB, crowd, echoed, loudness
from benchmarks.table import deck_named, matcher_for
from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples, seconds
from voice_referee.audio.own_sound import WithoutOwnSound
from voice_referee.games.fabula_rasa.rules.state import FabulaState
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.engines import open_engine
from voice_referee.host.game import Game
from voice_referee.host.host import Host
from voice_referee.host.registry import options_for
from voice_referee.language.messages import worded
from voice_referee.rules.base import Event

DECK = "seemannsgarn"
ROOMS = 4
PLAYER_LEVEL = 0.04
TICK = SAMPLE_RATE // 10
TICKS_A_PASS = 5
LONGEST = 60 * SAMPLE_RATE
"""The noise repeats after this."""


@dataclass(frozen=True)
class Conditions:
    heldout: bool
    above_db: float
    """The referee's voice over the player's, at the microphone."""
    near: bool
    """The player speaks straight into the microphone."""
    crowd_from: Path | None


@cache
def _engine() -> Engine:
    return open_engine(live=True)


def new_host(state: FabulaState, engine: Engine | None = None) -> Host:
    options = options_for("fabula-rasa", players=state.players, first=state.teller, seed=0, deck=DECK)
    return Host(Game(options, deck_named(DECK), state, resumed=False), matcher_for(DECK), engine)


class EchoingRoom:
    def __init__(self, key: str, conditions: Conditions, *, wireless: bool) -> None:
        self.chance = chance = np.random.default_rng([zlib.crc32(key.encode()), conditions.heldout])
        self.voice = ClockedVoice()
        self.events: list[Event] = []
        self.words: list[str] = []
        """All that the engine made of the audio."""
        self.host: Host | None = None
        room = dining_room(int(chance.integers(ROOMS)), heldout=conditions.heldout)
        own, seat = (room.seats[at] for at in chance.permutation(len(room.seats))[:2])
        self._seat = None if conditions.near else seat
        self._welcome = rendered(worded("fabula-rasa.introduction"))[: 10 * SAMPLE_RATE]
        level = PLAYER_LEVEL * 10 ** (conditions.above_db / 20)
        self._speaker = Loudspeaker(own, level, self._welcome, chance, wireless=wireless)
        self._noise = chance.standard_normal(LONGEST) * PLAYER_LEVEL * 10 ** (-HISS_BELOW_SPEECH_DB / 20)
        if shared := conditions.crowd_from:
            [noise] = crowd([room], LONGEST, shared, chance, heldout=conditions.heldout)
            self._noise += noise * PLAYER_LEVEL * 10 ** (-PARTY_BELOW_SPEECH_DB / 20)
        self._speech = np.zeros(0)
        self._source = WithoutOwnSound(self, lambda: self.voice.clips, lambda: self.voice.count / SAMPLE_RATE)
        self._given = 0

    def warm_up(self) -> None:
        """The referee has spoken before, as it has by the first retelling of any game."""
        self.voice.play(self._welcome, "speech")
        while self._given < len(self._welcome) or self._given < self.voice.count:
            self._next_frame()

    def begin(self, state: FabulaState, *, screen: bool = False) -> None:
        _engine().reset()
        self.host = new_host(state, _engine())
        self.host.set_screen(self, is_shown=screen)
        self.host.subscribe(self.events.append)
        since = self._given / SAMPLE_RATE
        self.voice.follow(
            self.host, lambda start, end: self._source.is_someone_else(since + start, since + end)
        )
        self.host.settle()

    def speak(self, dry: Samples, *, after: float) -> None:
        length, dry = len(dry), np.pad(dry, (0, SAMPLE_RATE // 2))
        speech = dry if self._seat is None else echoed(dry, self._seat)
        speech = speech * PLAYER_LEVEL / loudness(speech[:length])
        self._speech = np.pad(speech, (round(after * SAMPLE_RATE), 0))

    def run(self, most: float, until: Callable[[], object] = lambda: False) -> None:
        end = self.host.now + most
        while self.host.now < end and not until():
            heard = _engine().hear(self._next_frame())
            self.words += [word.text for word in heard.committed]
            self.host.hear(heard)
            self.host.settle()

    def named(self, *names: str) -> list[Event]:
        return [event for event in self.events if event.event in names]

    def read(self) -> Frame:
        return Frame(np.concatenate([self._tick() for _ in range(TICKS_A_PASS)]))

    def close(self) -> None:
        pass

    def _next_frame(self) -> Samples:
        samples = self._source.read().samples
        self._given += len(samples)
        return samples

    def _tick(self) -> Samples:
        block = self._noise[self.voice.count % LONGEST :][:TICK].copy()
        block += self._speaker.heard(self.voice.next_block(TICK))
        speech, self._speech = self._speech[:TICK], self._speech[TICK:]
        block[: len(speech)] += speech
        if self.host:
            self.host.settle()
            self.host.tick(seconds(block))
        return block.clip(-1, 1).astype(np.float32)
