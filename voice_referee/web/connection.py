"""One browser's WebSocket."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import TypeAdapter, ValidationError

from voice_referee.errors import RefereeError
from voice_referee.language.messages import worded
from voice_referee.web.guards import MAX_MESSAGE_BYTES, RateLimit

HEARTBEAT_SECONDS = 10
MAX_BACKLOG = 500
"""Messages that may wait for a sleeping phone. Past that it is dropped, and catches up when it returns."""

Json = dict[str, Any]
MessageT = TypeVar("MessageT")


class Connection:
    """Sending never waits, so no browser can hold up another or the game."""

    def __init__(self) -> None:
        self.ticket: str | None = None
        """A phone's claim to a seat."""
        self._socket = web.WebSocketResponse(
            max_msg_size=MAX_MESSAGE_BYTES, heartbeat=HEARTBEAT_SECONDS, compress=False, timeout=1
        )
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._shown: Json = {}

    def send(self, **parts: object) -> None:
        self._enqueue(json.dumps(parts))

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
        self._outbox.put_nowait(None)

    async def serve(
        self,
        request: web.Request,
        company: set["Connection"],
        messages: TypeAdapter[MessageT],
        handle: Callable[["Connection", MessageT], Awaitable[None]],
    ) -> web.WebSocketResponse:
        """Stay in `company` and handle each valid message, until the browser leaves or misbehaves."""
        await self._socket.prepare(request)
        writer = asyncio.create_task(self._write())
        limit = RateLimit()
        company.add(self)
        try:
            async for frame in self._socket:
                if frame.type is not WSMsgType.TEXT or not limit.allows():
                    await self._socket.close(code=WSCloseCode.POLICY_VIOLATION)
                    break
                try:
                    await handle(self, messages.validate_json(frame.data))
                except ValidationError as error:
                    self.notify(_fault_in(error))
                except (RefereeError, OSError) as error:
                    self.notify(str(error))
        finally:
            company.discard(self)
            writer.cancel()
        return self._socket

    def _enqueue(self, text: str) -> None:
        waiting = self._outbox.qsize()
        if waiting <= MAX_BACKLOG:
            self._outbox.put_nowait(text if waiting < MAX_BACKLOG else None)

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_str(text)
            await asyncio.shield(self._socket.close(code=WSCloseCode.GOING_AWAY))


def _fault_in(error: ValidationError) -> str:
    problem = error.errors()[0]
    if problem["loc"]:
        return worded("web.bad-field", field=problem["loc"][-1], problem=problem["msg"])
    return worded("web.bad-message", problem=problem["msg"])
