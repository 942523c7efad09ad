"""Lays a phrasing over a request so that it explains as many of the words as it can."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from voice_referee.talk.patterns import Either, Literal, Part, Pattern, Repeated, Slot, Value
from voice_referee.talk.tokens import weight

MISSING_WORD = 0.7
"""What a word of the phrasing that was not said costs, as a share of its weight."""


@dataclass(frozen=True)
class Match:
    """Tokens `start` to `end` stand for a word of a phrasing, or fill a slot."""

    start: int
    end: int
    credit: float
    """1 when the words are exactly those; less the more they had to be bent."""
    gain: float
    """The weight of the tokens times the credit."""
    read_as: str
    players: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    unknown: bool = False
    """A name that the referee has never heard, taken as it was transcribed."""
    free: bool = False
    """Any words would have done."""


class Path(NamedTuple):
    gain: float = 0.0
    matches: tuple[Match, ...] = ()
    missing: float = 0.0
    """The weight of the phrasing's words that were not said. From 1 on, passing a Value would be a guess."""


Finder = Callable[[Literal | Slot], Sequence[Match]]
Paths = dict[int, Path]
"""The best path for each number of tokens used up."""


def align(pattern: Pattern, find: Finder) -> Path | None:
    """None if a slot cannot be filled."""
    return max(_follow(pattern, {0: Path()}, find).values(), key=lambda path: path.gain, default=None)


def _follow(pattern: Pattern, paths: Paths, find: Finder) -> Paths:
    for part in pattern:
        if not (paths := _step(part, paths, find)):
            break
    return paths


def _step(part: Part, paths: Paths, find: Finder) -> Paths:
    if isinstance(part, Literal | Slot):
        after = _without(part, paths) if isinstance(part, Literal) else {}
        for match in find(part):
            for used, (gain, matches, missing) in paths.items():
                if used <= match.start:
                    _keep_better(after, match.end, Path(gain + match.gain, (*matches, match), missing))
        return after
    if isinstance(part, Either):
        after = {}
        for option in part.options:
            for used, path in _follow(option, paths, find).items():
                _keep_better(after, used, path)
        return after
    if isinstance(part, Repeated):
        return _repeat(part, paths, find)
    return {
        used: Path(path.gain, (*path.matches, _valued(part, used)), path.missing)
        for used, path in paths.items()
        if path.missing < 1
    }


def _without(word: Literal, paths: Paths) -> Paths:
    heft = weight(word.text)
    return {
        used: Path(gain - MISSING_WORD * heft, matches, missing + heft)
        for used, (gain, matches, missing) in paths.items()
    }


def _repeat(repeated: Repeated, paths: Paths, find: Finder) -> Paths:
    after = _step(repeated.part, paths, find)
    improved = dict(after)
    while improved:
        further = _step(repeated.part, improved, find)
        improved = {used: path for used, path in further.items() if _keep_better(after, used, path)}
    return after


def _keep_better(paths: Paths, used: int, path: Path) -> bool:
    if better := used not in paths or path.gain > paths[used].gain:
        paths[used] = path
    return better


def _valued(part: Value, at: int) -> Match:
    if isinstance(part.value, int):
        return Match(at, at, 1.0, 0.0, "", numbers=(part.value,))
    return Match(at, at, 1.0, 0.0, "", choices=(part.value,))
