"""Phrasings: `(one|other)`, `[optional]`, `(repeated)+`, `{slot}`, `<term>` and `words=value`."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from voice_referee.talk.tokens import plain

SYMBOL = re.compile(r"\{\w+\}|<\w+>|=[\w-]+|[\w']+|\S")
CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Literal:
    text: str


@dataclass(frozen=True)
class Slot:
    kind: str


@dataclass(frozen=True)
class Value:
    """Stands for no words: passing it adds a number or a choice to the command."""

    value: int | str


@dataclass(frozen=True)
class Either:
    options: tuple["Pattern", ...]


@dataclass(frozen=True)
class Repeated:
    part: "Part"


Part = Literal | Slot | Value | Either | Repeated
Pattern = tuple[Part, ...]


def parse_pattern(source: str, terms: Mapping[str, Pattern]) -> Pattern:
    """With its words as they are written. Raises ValueError if the notation is broken."""
    return (_either(deque([*SYMBOL.findall(source), ""]), terms, closer=""),)


def in_tokens(pattern: Pattern) -> Pattern:
    """With each written word as the tokens that it would be heard as."""
    parts: list[Part] = []
    for part in pattern:
        match part:
            case Literal(text):
                parts += map(Literal, plain(text))
            case Either(options):
                parts.append(Either(tuple(map(in_tokens, options))))
            case Repeated(inner):
                parts.append(Repeated(Either((in_tokens((inner,)),))))
            case _:
                parts.append(part)
    return tuple(parts)


def leaves(pattern: Pattern, *, first_only: bool = False) -> Iterator[Literal | Slot]:
    """Every word and slot; with `first_only`, one way to say the pattern, taking each first option."""
    for part in pattern:
        match part:
            case Either(options):
                for option in options[:1] if first_only else options:
                    yield from leaves(option, first_only=first_only)
            case Repeated(inner):
                yield from leaves((inner,), first_only=first_only)
            case Literal() | Slot():
                yield part


def is_list(pattern: Pattern) -> bool:
    """Whether it repeats a slot, so that more may follow after a pause."""
    return any(
        any(map(is_list, part.options))
        if isinstance(part, Either)
        else isinstance(part, Repeated) and any(isinstance(leaf, Slot) for leaf in leaves((part,)))
        for part in pattern
    )


def _either(symbols: deque[str], terms: Mapping[str, Pattern], closer: str) -> Either:
    options: list[list[Part]] = [[]]
    while (symbol := symbols.popleft()) != closer:
        parts = options[-1]
        if symbol == "|":
            options.append([])
        elif symbol in CLOSERS:
            parts.append(_either(symbols, terms, CLOSERS[symbol]))
        elif symbol == "+" and parts:
            parts.append(Repeated(parts.pop()))
        elif symbol[:1] == "<" and symbol[1:-1] in terms:
            parts += terms[symbol[1:-1]]
        elif symbol[:1] == "{" and symbol[1:]:
            parts.append(Slot(symbol[1:-1]))
        elif symbol[:1] == "=" and symbol[1:]:
            parts.append(Value(int(symbol[1:]) if symbol[1:].isdigit() else symbol[1:]))
        elif symbol[:1].isalnum():
            parts.append(Literal(symbol))
        else:
            raise ValueError(f"unexpected {symbol}" if symbol else f"missing {closer}")  # not a message
    if closer == "]":
        options.append([])
    return Either(tuple(map(tuple, options)))
