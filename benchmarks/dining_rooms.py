"""Simulated rooms with a laptop on the table. The two splits share none."""

from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Samples

ROOMS_A_SPLIT = 24
SEATS = 4
REVERBERATION_SECONDS = (0.3, 0.6)
METRES = (1.0, 2.5)
DIRECT_OVER_ECHO_DB = (-7.0, 0.0)
SIZES = ((3.8, 3.4, 2.4), (7.0, 5.5, 3.0))
LAPTOP_HEIGHT, MOUTH_HEIGHT, FROM_WALLS = 0.85, 1.2, 0.3
DIRECT = SAMPLE_RATE // 400
"""Samples on either side of the first arrival."""
MOST_REFLECTIONS = 45
PHONE_METRES, PHONE_BELOW_MOUTH = 0.25, 0.15


@dataclass(frozen=True)
class DiningRoom:
    seats: tuple[Samples, ...]
    """The impulse response from each seat to the laptop. It opens with the direct sound."""
    crowd: tuple[Samples, ...]
    """The same from places anywhere in the room."""


@dataclass(frozen=True)
class _Plan:
    size: np.ndarray
    ringing: float
    laptop: np.ndarray
    mouths: list[np.ndarray]
    crowd: np.ndarray

    def heard_at(self, microphone: np.ndarray) -> DiningRoom:
        response = partial(_response, self.size, self.ringing, microphone)
        return DiningRoom(tuple(map(response, self.mouths)), tuple(map(response, self.crowd)))


@cache
def dining_room(number: int, *, heldout: bool) -> DiningRoom:
    plan = _plan(number, heldout)
    return plan.heard_at(plan.laptop)


@cache
def at_a_phone(number: int, seat: int, *, heldout: bool) -> DiningRoom:
    """The same room as it sounds at a phone which the player in that seat holds."""
    plan = _plan(number, heldout)
    ahead = (plan.laptop - plan.mouths[seat])[:2]
    ahead *= np.sqrt(PHONE_METRES**2 - PHONE_BELOW_MOUTH**2) / np.linalg.norm(ahead)
    return plan.heard_at(plan.mouths[seat] + np.append(ahead, -PHONE_BELOW_MOUTH))


@cache
def _plan(number: int, heldout: bool) -> _Plan:
    chance = np.random.default_rng([number, heldout])
    while True:
        size, ringing = chance.uniform(*SIZES), chance.uniform(*REVERBERATION_SECONDS)
        laptop = np.append(size[:2] * chance.uniform(0.35, 0.65, 2), LAPTOP_HEIGHT)
        tries = (_seat(chance, size, laptop) for _ in range(2 * SEATS))
        mouths = list(islice((at for at in tries if _is_far(_response(size, ringing, laptop, at))), SEATS))
        if len(mouths) == SEATS:
            return _Plan(size, ringing, laptop, mouths, chance.uniform(FROM_WALLS, size - FROM_WALLS, (2, 3)))


def _is_far(response: Samples) -> bool:
    energy = np.square(response)
    direct_over_echo = 10 * np.log10(energy[: 2 * DIRECT].sum() / energy[2 * DIRECT :].sum())
    return DIRECT_OVER_ECHO_DB[0] <= direct_over_echo <= DIRECT_OVER_ECHO_DB[1]


def _seat(chance: np.random.Generator, size: np.ndarray, laptop: np.ndarray) -> np.ndarray:
    while True:
        angle, metres = chance.uniform(0, 2 * np.pi), chance.uniform(*METRES)
        across = np.sqrt(metres**2 - (MOUTH_HEIGHT - LAPTOP_HEIGHT) ** 2)
        mouth = np.append(laptop[:2] + across * np.array([np.cos(angle), np.sin(angle)]), MOUTH_HEIGHT)
        if (mouth > FROM_WALLS).all() and (mouth < size - FROM_WALLS).all():
            return mouth


def _response(size: np.ndarray, ringing: float, microphone: np.ndarray, mouth: np.ndarray) -> Samples:
    import pyroomacoustics  # Late: the tests use the benchmarks' typed parts without it.

    absorption, reflections = pyroomacoustics.inverse_sabine(ringing, size)
    room = pyroomacoustics.ShoeBox(
        size,
        fs=SAMPLE_RATE,
        materials=pyroomacoustics.Material(absorption),
        max_order=min(reflections, MOST_REFLECTIONS),
    )
    room.add_source(mouth)
    room.add_microphone(microphone)
    room.compute_rir()
    arrival = np.linalg.norm(microphone - mouth) / room.c * SAMPLE_RATE
    arrival += pyroomacoustics.constants.get("frac_delay_length") // 2
    return np.asarray(room.rir[0][0][round(arrival) - DIRECT :], np.float32)
