"""Whether a snippet is in the same voice as some others. `python -m benchmarks.fit voices` fits it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from voice_referee.hearing.voices.snippets import Snippet, Vector

FITTED = Path(__file__).with_name("likeness.npz")
FEWEST_SNIPPETS = 3
TYPICAL = 0.8
"""The share of a player's snippets that is trusted. The rest may be laughter, or someone else."""
SUREST = 8.0
WIDEST_DECIBELS = 12.0


@dataclass(frozen=True)
class Space:
    """Shrinks the directions in which one person's snippets differ, as they do with the words said."""

    centre: Vector
    voice_axes: Vector
    voice_shrinking: Vector
    colour_axes: Vector

    def place(self, snippets: Sequence[Snippet]) -> tuple[Vector, Vector]:
        voices = np.array([each.voice for each in snippets]) - self.centre
        voices -= (voices @ self.voice_axes * self.voice_shrinking) @ self.voice_axes.T
        colours = np.array([each.colour for each in snippets]) @ self.colour_axes
        return voices / np.linalg.norm(voices, axis=1, keepdims=True), colours


def likeness(snippets: Sequence[Snippet], known: Sequence[Snippet]) -> Vector:
    """For each, the log-odds from even that it is the `known` voice alone. 0 if too little is known."""
    if len(known) < FEWEST_SNIPPETS:
        return np.zeros(len(snippets), np.float32)
    space, weights = _fitted()
    return np.asarray(np.clip(comparisons(snippets, known, space) @ weights, -SUREST, SUREST), np.float32)


def comparisons(snippets: Sequence[Snippet], known: Sequence[Snippet], space: Space) -> Vector:
    """Each distance comes with that of the known snippets from one another, which grows with the noise."""
    (voices, colours), (own_voices, own_colours) = space.place(snippets), space.place(known)
    count = math.ceil(TYPICAL * len(known))
    typical = np.argsort(-own_voices @ own_voices.mean(axis=0))[:count]
    own_voices, own_colours = own_voices[typical], own_colours[typical]
    voice, colour = own_voices.sum(axis=0), own_colours.mean(axis=0)
    rest = voice - own_voices
    nearness = voices @ voice / np.linalg.norm(voice)
    louder = np.array([each.decibels for each in snippets]) - np.median([each.decibels for each in known])
    columns = (
        1.0,
        nearness,
        np.mean(np.sum(own_voices * rest, axis=1) / np.linalg.norm(rest, axis=1)),
        np.log(np.square(colours - colour).mean(axis=1) + 1e-3),
        np.log(np.square(own_colours - colour).mean() * count / (count - 1) + 1e-3),
        np.clip(louder, 0, WIDEST_DECIBELS),
        np.clip(-louder, 0, WIDEST_DECIBELS),
        1 / count,
        nearness / count,
    )
    return np.stack(np.broadcast_arrays(*columns), axis=1).astype(np.float32)


@cache
def _fitted() -> tuple[Space, Vector]:
    with np.load(FITTED) as stored:
        arrays = dict(stored)
    weights = arrays.pop("weights")
    return Space(**arrays), weights
