"""Serves each game's `page/` folder, and the one script and one style sheet that gather them."""

import json

from aiohttp import web

from voice_referee.discovery import games
from voice_referee.host.registry import folder_of


def game_routes() -> list[web.AbstractRouteDef]:
    return [
        web.get("/games/views.js", _views),
        web.get("/games/styles.css", _styles),
        *(web.static(f"/games/{game}", folder_of(game) / "page") for game in games()),
    ]


async def _views(_: web.Request) -> web.Response:
    imports = [
        f"import * as view{n} from {json.dumps(f'./{game}/view.js')};" for n, game in enumerate(games())
    ]
    views = ", ".join(f"{json.dumps(game)}: view{n}" for n, game in enumerate(games()))
    return web.Response(text="\n".join([*imports, f"export const VIEWS = {{ {views} }};"]))


async def _styles(_: web.Request) -> web.Response:
    styled = (game for game in games() if (folder_of(game) / "page" / "style.css").is_file())
    imports = (f"@import {json.dumps(f'{game}/style.css')};" for game in styled)
    return web.Response(text="\n".join(imports), content_type="text/css")
