"""The referee's short sounds.

They are a few pure tones each, so that they can be filtered out of a story without harming its words. Those
that sound during a telling are high, above the frequencies that tell vowels apart.
"""

from functools import cache

import numpy as np

from voice_referee.audio.frames import SAMPLE_RATE, Samples, silence
from voice_referee.host.outputs import Sound

LOUDNESS = 0.22
ATTACK_SECONDS = 0.012

# Each note is (MIDI pitch, start, length), in seconds.
TUNES: dict[Sound, tuple[tuple[int, float, float], ...]] = {
    "reveal": ((100, 0.0, 0.14), (105, 0.07, 0.24)),
    "warning": ((98, 0.0, 0.12), (98, 0.16, 0.12), (98, 0.32, 0.16)),
    "hourglass": ((103, 0.0, 0.16), (100, 0.11, 0.16), (96, 0.22, 0.26)),
    "ok": ((96, 0.0, 0.16),),
    "refused": ((69, 0.0, 0.13), (69, 0.15, 0.17)),
    "foul": ((70, 0.0, 0.2), (64, 0.15, 0.32)),
    "doubt": ((76, 0.0, 0.18), (82, 0.13, 0.26)),
    "roll": ((88, 0.0, 0.07), (84, 0.06, 0.07), (88, 0.14, 0.07), (84, 0.24, 0.1)),
    "reward": ((83, 0.0, 0.12), (88, 0.08, 0.3)),
    "win": ((72, 0.0, 0.2), (76, 0.12, 0.2), (79, 0.24, 0.2), (84, 0.36, 0.6), (76, 0.36, 0.6)),
}


@cache
def tones(sound: Sound) -> Samples:
    samples = silence(max(start + length for _, start, length in TUNES[sound]) + 0.01)
    for pitch, start, length in TUNES[sound]:
        times = np.arange(round(length * SAMPLE_RATE)) / SAMPLE_RATE
        attack = np.sin(np.pi / 2 * np.minimum(1, times / ATTACK_SECONDS)) ** 2
        note = np.sin(2 * np.pi * 440 * 2 ** ((pitch - 69) / 12) * times) * attack * (1 - times / length) ** 2
        first = round(start * SAMPLE_RATE)
        samples[first : first + len(note)] += LOUDNESS * note
    return samples
