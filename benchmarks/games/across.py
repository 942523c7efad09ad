"""A spoken table in a dining room: each player has a seat, a crowd never stops, and hecklers name cards."""

from pathlib import Path
from random import Random

import numpy as np

from benchmarks.commands.lines import spoken
from benchmarks.dining_rooms import ROOMS_A_SPLIT, SEATS, DiningRoom, dining_room
from benchmarks.games.kits import Kit
from benchmarks.games.spoken import SPEECH_LEVEL, SpokenTable
from benchmarks.lines import players_say
from benchmarks.rooms import PARTY_BELOW_SPEECH_DB, crowd, echoed, loudness
from voice_referee.audio.frames import SAMPLE_RATE, Samples, silence

CROWD_SECONDS = 120
RINGING_SECONDS = 0.4
HECKLE = 0.06
"""The chance after each line of a retelling, which makes about one in two turns."""


class FarTable(SpokenTable):
    def __init__(self, kit: Kit, shared: Path, *, seed: int, blind: bool) -> None:
        self._microphones = self._place_microphones(seed % ROOMS_A_SPLIT, blind=blind)
        self._seats = {name: at % SEATS for at, name in enumerate(kit.players)}
        chance = np.random.default_rng(seed)
        noise = crowd(self._microphones, CROWD_SECONDS * SAMPLE_RATE, shared, chance, heldout=blind)
        self._crowd = noise * SPEECH_LEVEL * 10 ** (-PARTY_BELOW_SPEECH_DB / 20)
        self._played = 0
        self._whim = Random(seed)
        self._remarks = ("{}!", *players_say()["remarks"]["heldout" if blind else "tuning"])
        super().__init__(kit, seed=seed, blind=blind)

    def _place_microphones(self, room: int, *, blind: bool) -> list[DiningRoom]:
        """The first is the laptop's."""
        return [dining_room(room, heldout=blind)]

    def _utter(self, line: str, player: str) -> None:
        self._let_the_referee_finish()
        self._from_seat(line, player)
        state = self.state
        is_mid_story = state.phase == "retell" and state.revealed and player == state.teller
        if is_mid_story and not (self.question or self.paused) and self._whim.random() < HECKLE:
            card = self.host.card(self._whim.choice([*state.pile[state.revealed :], *state.removed]))
            heckler = self._whim.choice([name for name in self._seats if name != player])
            self.log.append(f"{heckler}: {(heckle := self._whim.choice(self._remarks).format(card.name))}")
            self._from_seat(heckle, heckler)

    def _from_seat(self, line: str, player: str) -> None:
        dry = spoken(line, self._voices[player], before=0, after=RINGING_SECONDS)
        far = np.array([echoed(dry, each.seats[self._seats[player]]) for each in self._microphones])
        far *= SPEECH_LEVEL / loudness(far[0, : np.flatnonzero(dry)[-1]])
        self._in_crowd(np.pad(far, ((0, 0), (round(0.2 * SAMPLE_RATE), 0))))

    def _pass(self, seconds: float) -> None:
        self._in_crowd(silence(seconds))

    def _in_crowd(self, sound: Samples) -> None:
        places = np.arange(self._played, self._played + sound.shape[-1])
        self._played += len(places)
        self._hear((sound + self._crowd.take(places, axis=1, mode="wrap")).astype(np.float32))
