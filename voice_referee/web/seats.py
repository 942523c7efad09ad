"""Which phone sits where."""

import secrets

from voice_referee.errors import RefereeError


class Seats:
    """A phone that takes a seat gets a ticket, and shows it again after sleeping or reloading."""

    def __init__(self) -> None:
        self._players: dict[str, str] = {}

    @property
    def taken(self) -> frozenset[str]:
        return frozenset(self._players.values())

    def player(self, ticket: str | None) -> str | None:
        return self._players.get(ticket or "")

    def check_free(self, player: str) -> None:
        if player in self.taken:
            raise RefereeError("web.seat-taken", player=player)

    def take(self, player: str) -> str:
        self.check_free(player)
        ticket = secrets.token_urlsafe(16)
        self._players[ticket] = player
        return ticket

    def free(self, *players: str) -> None:
        self._players = {ticket: name for ticket, name in self._players.items() if name not in players}
