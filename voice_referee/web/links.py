"""A phone's connection by ordinary requests: iOS refuses a WebSocket on a self-signed certificate."""

import asyncio
import secrets
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

from aiohttp import web
from pydantic import ValidationError

from voice_referee.audio.frames import from_pcm
from voice_referee.audio.phone.feed import Packet
from voice_referee.language.messages import worded
from voice_referee.web.connection import Connection, Receive, fault_in
from voice_referee.web.guards import MAX_MESSAGE_BYTES, RateLimit
from voice_referee.web.messages import HIGHEST_RATE, AudioStamp
from voice_referee.web.room import Room
from voice_referee.web.site import check_room_for_another

POLL_SECONDS, SILENT_SECONDS = 5, 10
"""How long a request for news is held, and after how long without one the phone is gone."""

# In seconds of audio.
LONGEST_PACKET, SHORTEST_COUNTED = 1.0, 0.02
AUDIO_A_SECOND, AUDIO_BURST = 1.5, 3.0
MAX_AUDIO_BYTES = round(LONGEST_PACKET * HIGHEST_RATE) * 2


@dataclass
class _Link:
    phone: Connection
    visit: ExitStack
    expiry: asyncio.TimerHandle
    messages: RateLimit = field(default_factory=RateLimit)
    audio: RateLimit = field(default_factory=lambda: RateLimit(per_second=AUDIO_A_SECOND, burst=AUDIO_BURST))


class Links:
    def __init__(self, room: Room, receive: Receive) -> None:
        self._room = room
        self._receive = receive
        self._links: dict[str, _Link] = {}

    async def open(self, request: web.Request) -> web.Response:
        """Answers with the link's secret name."""
        check_room_for_another(self._room.phones)
        name, visit = secrets.token_urlsafe(16), ExitStack()
        phone = visit.enter_context(self._room.visit(self._room.phones))
        phone.is_secure = True
        self._links[name] = _Link(phone, visit, self._expiry(name))
        return web.Response(text=name)

    async def news(self, request: web.Request) -> web.Response:
        """All that waits, a message a line."""
        name, link = self._find(request)
        link.expiry.cancel()
        link.expiry = self._expiry(name)
        outbox, texts = link.phone.outbox, []
        with suppress(TimeoutError):
            texts.append(await asyncio.wait_for(outbox.get(), POLL_SECONDS))
        texts += [outbox.get_nowait() for _ in range(outbox.qsize())]
        if None in texts:
            self._close(name)
        return web.Response(text="\n".join(filter(None, texts)))

    async def message(self, request: web.Request) -> web.Response:
        name, link = self._find(request)
        if len(text := await request.read()) > MAX_MESSAGE_BYTES or not link.messages.allows():
            raise self._flooded(name)
        await self._receive(link.phone, text)
        return web.Response(status=204)

    async def audio(self, request: web.Request) -> web.Response:
        """Mono 16-bit little-endian samples."""
        name, link = self._find(request)
        try:
            stamp = AudioStamp.model_validate(dict(request.query))
        except ValidationError as error:
            raise web.HTTPBadRequest(text=fault_in(error)) from None
        if not (body := await request.read()) or len(body) % 2:
            raise web.HTTPBadRequest(text=worded("web.not-audio"))
        seconds = len(body) / 2 / stamp.rate
        if seconds > LONGEST_PACKET or not link.audio.allows(max(seconds, SHORTEST_COUNTED)):
            raise self._flooded(name)
        if link.phone is not self._room.microphones.listening:
            raise web.HTTPConflict(text=worded("web.not-listening"))
        stream = (name, stamp.stream, stamp.rate)
        self._room.microphones.feed.put(
            Packet(stream, stamp.rate, stamp.first, from_pcm(body), time.monotonic())
        )
        return web.Response(status=204)

    def close_all(self) -> None:
        for name in list(self._links):
            self._close(name)

    def _find(self, request: web.Request) -> tuple[str, _Link]:
        if (name := request.match_info["link"]) not in self._links:
            raise web.HTTPGone(text=worded("web.link-gone"))
        return name, self._links[name]

    def _expiry(self, name: str) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(SILENT_SECONDS, self._close, name)

    def _flooded(self, name: str) -> web.HTTPException:
        self._close(name)
        return web.HTTPTooManyRequests(text=worded("web.too-much"))

    def _close(self, name: str) -> None:
        if link := self._links.pop(name, None):
            link.expiry.cancel()
            link.phone.hang_up()
            link.visit.close()
