"""How loud the phone should be beside the laptop, and which of them hears the present speaker better."""

from collections import deque

import numpy as np

# In steps of 20 ms.
REMEMBERED, MEASURE_EVERY, WORD, SYLLABLE, ONSET = 750, 5, 25, 8, 2

ROOM_AND_VOICE = (0.12, 0.95)
"""Quantiles of the steps' powers."""
# Ratios of powers.
MOST_LOUDER = 16.0
CLEARLY_BETTER = 4.0
IN_A_PAUSE, A_SOUND = 3.0, 6.0
STILL_A_VOICE = 0.03
LOUDEST_VOICE = 0.04
FOLLOWING = 0.15
"""The share of the way to a new gain that each step goes."""


class Balance:
    """The room sounds equally loud through both, so that a change of microphone is not taken for a voice."""

    def __init__(self) -> None:
        self.prefers_laptop = False
        self._gain = self._wanted_gain = 1.0
        self._powers: deque[tuple[float, float]] = deque(maxlen=REMEMBERED)
        self._recent: deque[tuple[float, float]] = deque(maxlen=WORD)
        self._steps = 0
        self._has_heard = False
        """The phone has given something other than a steady hiss."""
        self._phone_room = self._laptop_voice = 0.0

    @property
    def amplification(self) -> float:
        return float(self._gain**0.5)

    @property
    def is_pause(self) -> bool:
        return all(phone < IN_A_PAUSE * self._phone_room for phone, _ in list(self._recent)[-SYLLABLE:])

    def follow(self, phone_power: float, laptop_power: float) -> None:
        self._powers.append((phone_power, laptop_power))
        self._recent.append((phone_power, laptop_power))
        if self._steps % MEASURE_EVERY == 0:
            self._measure()
        self._gain *= (self._wanted_gain / self._gain) ** (FOLLOWING if self._steps else 1)
        self._steps += 1
        phone, laptop = (np.array(self._recent) * (self._gain, 1)).T
        self._has_heard |= phone_power > A_SOUND * self._phone_room
        if not self._has_heard:
            self.prefers_laptop = True
        elif self.prefers_laptop:
            self.prefers_laptop = bool(phone[-ONSET:].sum() < laptop[-ONSET:].sum())
        # The storyteller's own echo is louder at the laptop too, but it dies away.
        elif laptop[-ONSET:].min() > STILL_A_VOICE * self._laptop_voice:
            at_phone = max(phone.mean(), phone[-SYLLABLE:].mean())
            self.prefers_laptop = bool(laptop[-SYLLABLE:].mean() > CLEARLY_BETTER * at_phone)

    def _measure(self) -> None:
        rooms, voices = np.quantile(self._powers, ROOM_AND_VOICE, axis=0)
        self._phone_room, self._laptop_voice = float(rooms[0]), float(voices[1])
        # A device that suppresses noise hears no room, so the voices set the bounds.
        as_loud = voices[1] / voices[0]
        gain = np.clip(rooms[1] / rooms[0], as_loud, MOST_LOUDER * as_loud)
        gain = min(gain, max(as_loud, LOUDEST_VOICE / voices[0]))
        # A phone in a pocket gives little but hiss, which must not pass for a voice.
        self._wanted_gain = float(min(gain, max(rooms[1], STILL_A_VOICE * voices[1]) / rooms[0]))
