"""What the table's site and the phones' site have in common."""

from collections.abc import Iterable
from pathlib import Path

from aiohttp import web

from voice_referee.web.connection import Connection
from voice_referee.web.game_pages import game_routes
from voice_referee.web.guards import INERT_POLICY, MAX_CONNECTIONS, guarded_application
from voice_referee.web.room import Room
from voice_referee.web.storybook import storybook

STATIC = Path(__file__).parent / "static"
SHUTDOWN_SECONDS = 1.0


async def open_site(
    room: Room, routes: Iterable[web.RouteDef], address: str, port: int, *, max_body_bytes: int = 1
) -> web.AppRunner:
    application = guarded_application(max_body_bytes=max_body_bytes)
    application.add_routes(
        [web.static("/static", STATIC), web.get("/pictures/{digest}", room.faces.serve_picture)]
    )
    application.add_routes([*game_routes(), *routes])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        await web.TCPSite(runner, address, port).start()
    except OSError:
        await runner.cleanup()
        raise
    return runner


def origin_of(site: web.AppRunner) -> str:
    address, port = site.addresses[0][:2]
    return f"http://{address}:{port}"


async def close_site(site: web.AppRunner, connections: Iterable[Connection]) -> None:
    for connection in connections:
        connection.hang_up()
    await site.cleanup()


def check_room_for_another(connections: set[Connection]) -> None:
    if len(connections) >= MAX_CONNECTIONS:
        raise web.HTTPServiceUnavailable(text="Too many screens are connected.")


def storybook_response(room: Room) -> web.Response:
    # Before the end, the earlier tellings would give the pile away.
    if not (room.host and room.host.game.state.winners):
        raise web.HTTPNotFound(text="The storybook is ready once the game is over.")
    headers = {
        "Content-Security-Policy": INERT_POLICY,
        "Content-Disposition": f'attachment; filename="{room.host.game.options.game}-storybook.html"',
    }
    return web.Response(text=storybook(room.host), content_type="text/html", headers=headers)
