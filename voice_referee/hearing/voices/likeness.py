"""Whether a snippet is in the same voice as some others. `python -m benchmarks.fit voices` fits it."""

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


def likeness(snippet: Snippet, known: Sequence[Snippet]) -> float:
    """The log-odds, from even, that it is the `known` voice and that alone. 0 if too little is known."""
    if len(known) < FEWEST_SNIPPETS:
        return 0.0
    space, weights = _fitted()
    return float(np.clip(np.dot(weights, comparison(snippet, known, space)), -SUREST, SUREST))


def comparison(snippet: Snippet, known: Sequence[Snippet], space: Space) -> tuple[float, ...]:
    """Each distance comes with that of the known snippets from one another, which grows with the noise."""
    voices, colours = space.place([snippet, *known])
    kept = 1 + np.argsort(-voices[1:] @ voices[1:].mean(axis=0))[: round(TYPICAL * len(known) + 0.5)]
    voice, colour, count = voices[kept].sum(axis=0), colours[kept].mean(axis=0), len(kept)
    rest = voice - voices[kept]
    louder = snippet.decibels - np.median([each.decibels for each in known])
    nearness = float(voices[0] @ voice / np.linalg.norm(voice))
    return (
        1.0,
        nearness,
        float(np.mean(np.sum(voices[kept] * rest, axis=1) / np.linalg.norm(rest, axis=1))),
        float(np.log(np.square(colours[0] - colour).mean() + 1e-3)),
        float(np.log(np.square(colours[kept] - colour).mean() * count / (count - 1) + 1e-3)),
        float(np.clip(louder, 0, WIDEST_DECIBELS)),
        float(np.clip(-louder, 0, WIDEST_DECIBELS)),
        1 / count,
        nearness / count,
    )


@cache
def _fitted() -> tuple[Space, Vector]:
    with np.load(FITTED) as stored:
        arrays = dict(stored)
    weights = arrays.pop("weights")
    return Space(**arrays), weights
