"""A page's connection by WebSocket."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from voice_referee.web.connection import Connection, Receive
from voice_referee.web.guards import MAX_MESSAGE_BYTES, RateLimit

HEARTBEAT_SECONDS = 10


async def serve_socket(request: web.Request, page: Connection, receive: Receive) -> web.WebSocketResponse:
    """Until the browser leaves or misbehaves."""
    socket = web.WebSocketResponse(
        max_msg_size=MAX_MESSAGE_BYTES, heartbeat=HEARTBEAT_SECONDS, compress=False, timeout=1
    )
    await socket.prepare(request)
    writer = asyncio.create_task(_write(socket, page))
    limit = RateLimit()
    try:
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT or not limit.allows():
                await socket.close(code=WSCloseCode.POLICY_VIOLATION)
                break
            await receive(page, frame.data)
    finally:
        writer.cancel()
    return socket


async def _write(socket: web.WebSocketResponse, page: Connection) -> None:
    with suppress(ConnectionError):
        while (text := await page.outbox.get()) is not None:
            await socket.send_str(text)
        await asyncio.shield(socket.close(code=WSCloseCode.GOING_AWAY))
