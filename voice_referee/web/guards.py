"""What every request and message must pass, whoever sends it."""

import time
from collections.abc import Callable

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from voice_referee.language.messages import worded

MAX_MESSAGE_BYTES = 8_192
MESSAGES_PER_SECOND = 15
MESSAGE_BURST = 60
MAX_CONNECTIONS = 32

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
"""Safari does not count a WebSocket as 'self', so the host is named."""

INERT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
"""For what users supply. An SVG picture that is opened on its own must not run as our page."""


def guarded_application(*, max_body_bytes: int) -> web.Application:
    application = web.Application(middlewares=[_own_pages_only], client_max_size=max_body_bytes)
    application.on_response_prepare.append(_add_headers)
    return application


def _own_hosts(request: web.Request) -> set[str]:
    """The names of the socket that the request came in on. Any other name may be a rebound domain."""
    if request.transport is None:
        return set()
    address, port = request.transport.get_extra_info("sockname")[:2]
    names = {address, "localhost"} if address == "127.0.0.1" else {address}
    return {f"{name}:{port}" for name in names} | (names if port == 80 else set())


@web.middleware
async def _own_pages_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    host = request.headers.get(hdrs.HOST)
    if host not in _own_hosts(request):
        raise web.HTTPForbidden(text=worded("web.unknown-host"))
    # Browsers name the origin of every WebSocket and every request that changes something.
    only_reads = request.method in ("GET", "HEAD") and hdrs.UPGRADE not in request.headers
    own_origin = f"{request.scheme}://{host}"
    if request.headers.get(hdrs.ORIGIN, own_origin if only_reads else None) != own_origin:
        raise web.HTTPForbidden(text=worded("web.other-site"))
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    host = request.headers.get(hdrs.HOST)
    policy = POLICY.format(host=host) if host in _own_hosts(request) else "default-src 'none'"
    response.headers.setdefault("Content-Security-Policy", policy)
    response.headers.setdefault("Cache-Control", "no-cache")
    if request.path.endswith(".js") and response.status == 200:
        # Windows reads media types from its registry, where other programs often break this one.
        response.headers[hdrs.CONTENT_TYPE] = "text/javascript; charset=utf-8"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"


class RateLimit:
    """A token bucket: generous for fingers, quickly empty for a script."""

    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        *,
        per_second: float = MESSAGES_PER_SECOND,
        burst: float = MESSAGE_BURST,
    ) -> None:
        self._clock = clock
        self._per_second = per_second
        self._tokens = self._burst = burst
        self._checked = clock()

    def allows(self, cost: float = 1) -> bool:
        now = self._clock()
        self._tokens = min(self._burst, self._tokens + (now - self._checked) * self._per_second) - cost
        self._checked = now
        return self._tokens >= 0
