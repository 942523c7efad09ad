"""Who sits at the table, and the moves that change it in every game."""

from collections.abc import Mapping, Sequence
from typing import Literal

from voice_referee.rules.base import Event, Move, require
from voice_referee.rules.names import check_name, name_key


class Skip(Move):
    move: Literal["skip"] = "skip"
    player: str


class Join(Move):
    move: Literal["join"] = "join"
    player: str


class Leave(Move):
    move: Literal["leave"] = "leave"
    player: str


class Skipped(Event):
    event: str = "skipped"
    player: str


class Joined(Event):
    event: str = "joined"
    player: str


class Left(Event):
    event: str = "left"
    player: str


def check_players(players: Sequence[str], seats: range) -> None:
    check_count(players, seats)
    for seat, name in enumerate(players):
        check_newcomer(name, players[:seat])


def check_count(players: Sequence[str], seats: range) -> None:
    require(len(players) in seats, "seats.wrong-count", least=seats[0], most=seats[-1], count=len(players))


def check_newcomer(name: str, players: Sequence[str]) -> None:
    check_name(name)
    require(name_key(name) not in map(name_key, players), "seats.same-name", name=name)


def find_player(players: Sequence[str], name: str) -> str:
    """The player of that name, in any letter case."""
    found = [player for player in players if name_key(player) == name_key(name)]
    require(found, "seats.not-playing", name=name)
    return name if name in found else found[0]


def clockwise_from(players: Sequence[str], player: str) -> tuple[str, ...]:
    """All the other players, beginning on this one's left."""
    seat = players.index(player)
    return (*players[seat + 1 :], *players[:seat])


def left_of(players: Sequence[str], player: str) -> str:
    return players[(players.index(player) + 1) % len(players)]


def with_player(players: Sequence[str], name: str, seats: range) -> tuple[str, ...]:
    """Saved games are replayed through this, so the finer points of a name are `check_newcomer`'s."""
    check_count((*players, name), seats)
    require(name.strip(), "seats.no-name")
    require(name.casefold() not in map(str.casefold, players), "seats.same-name", name=name)
    return (*players, name)


def without_player(players: Sequence[str], name: str, seats: range) -> tuple[str, ...]:
    require(name in players, "seats.not-playing", name=name)
    rest = tuple(player for player in players if player != name)
    check_count(rest, seats)
    return rest


def leaders(scores: Mapping[str, int]) -> tuple[str, ...]:
    best = max(scores.values())
    return tuple(player for player, score in scores.items() if score == best)
