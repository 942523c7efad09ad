"""One open page: what waits to be sent to it, and what it has been shown."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from voice_referee.errors import RefereeError
from voice_referee.language.faults import bad_value, described
from voice_referee.language.messages import worded

MAX_BACKLOG = 500
"""Messages that may wait for a sleeping phone. Past that it is dropped, and catches up when it returns."""

Json = dict[str, Any]
MessageT = TypeVar("MessageT")


class Connection:
    """Sending never waits, so no browser can hold up another or the game."""

    def __init__(self) -> None:
        self.ticket: str | None = None
        """A phone's claim to a seat."""
        self.is_secure = False
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        """None hangs up."""
        self._shown: Json = {}

    def send(self, **parts: object) -> None:
        waiting = self.outbox.qsize()
        if waiting <= MAX_BACKLOG:
            self.outbox.put_nowait(json.dumps(parts) if waiting < MAX_BACKLOG else None)

    def update(self, **parts: object) -> None:
        """Send those parts of the page's state that it does not have yet."""
        if changed := {name: part for name, part in parts.items() if self._shown.get(name, ...) != part}:
            self._shown |= changed
            self.send(**changed)

    def start_afresh(self) -> None:
        self._shown = {}

    def notify(self, text: str) -> None:
        self.send(notice=text)

    def hang_up(self) -> None:
        """Close once all that waits has been sent."""
        self.outbox.put_nowait(None)


Receive = Callable[[Connection, str | bytes], Awaitable[None]]


def receiver(
    messages: TypeAdapter[MessageT], handle: Callable[[Connection, MessageT], Awaitable[None]]
) -> Receive:
    """Has each valid message handled. The page is told what is wrong with any other."""

    async def receive(page: Connection, text: str | bytes) -> None:
        try:
            await handle(page, messages.validate_json(text))
        except ValidationError as error:
            page.notify(fault_in(error))
        except (RefereeError, OSError) as error:
            page.notify(described(error))

    return receive


def fault_in(error: ValidationError) -> str:
    problem = error.errors()[0]
    if problem["loc"]:
        return worded("web.bad-field", field=problem["loc"][-1], problem=bad_value(problem))
    return worded("web.bad-message", problem=bad_value(problem))
