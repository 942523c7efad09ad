"""The site that phones reach. It is a server of its own, so no route of the table is open to the network."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from ssl import SSLContext

from aiohttp import web
from aiohttp.typedefs import Handler

from voice_referee.errors import RefereeError
from voice_referee.language.faults import cause_of
from voice_referee.language.messages import worded
from voice_referee.web.connection import Connection, receiver
from voice_referee.web.links import MAX_AUDIO_BYTES, Links
from voice_referee.web.messages import (
    PHONE_MESSAGES,
    Act,
    Dialog,
    Hello,
    OfferMicrophone,
    PhoneMessage,
    Secure,
    Sit,
    Stand,
)
from voice_referee.web.microphones import Offer
from voice_referee.web.network import qr_picture
from voice_referee.web.room import Room
from voice_referee.web.site import (
    check_room_for_another,
    close_site,
    open_site,
    origin_of,
    page_response,
    storybook_response,
)
from voice_referee.web.sockets import serve_socket

PORTS = 2**16
Route = tuple[str, str, Handler]
"""A method, the path after the code, and what answers."""


class PhoneSite:
    """Phones join over HTTP, which draws no warning. The same page over HTTPS is for their microphones."""

    def __init__(self, room: Room, addresses: Callable[[], Sequence[str]]) -> None:
        self._room = room
        self._addresses = addresses
        self._site: web.AppRunner | None = None
        self._secure_site: web.AppRunner | None = None
        self._securing = asyncio.Lock()
        self._receive = receiver(PHONE_MESSAGES, self._handle)
        self._links = Links(room, self._receive)
        self._code = ""

    async def switch_on(self, address: str | None, port: int) -> None:
        """Listen on one of this machine's addresses, on `port` if that is free."""
        addresses = self._addresses()
        if not addresses:
            raise RefereeError("web.no-network")
        if address is None and self._site:
            return
        if address is None or address not in addresses:
            address = addresses[0]
        await self.switch_off()
        self._code = secrets.token_urlsafe(12)
        self._site = await self._open([("GET", "/socket", self._socket)], address, port)
        url = f"{origin_of(self._site)}/join/{self._code}"
        self._room.tell_tables(
            invitation={"url": url, "qr": qr_picture(url), "address": address, "addresses": addresses}
        )

    async def switch_off(self) -> None:
        async with self._securing:
            sites = [site for site in (self._site, self._secure_site) if site]
            self._site = self._secure_site = None
        for site in sites:
            await close_site(site, self._room.phones)
        if sites:
            self._links.close_all()
            self._room.free(*self._room.seats.taken)
            self._room.tell_tables(invitation=None)

    async def _secure_url(self) -> str:
        """That server is opened only when a seat first asks for it."""
        async with self._securing:
            if not self._site:
                raise RefereeError("web.wrong-code")
            if not self._secure_site:
                # Late: most tables never need the library.
                from voice_referee.web.certificate import server_context

                address, port = self._site.addresses[0][:2]
                try:
                    tls = await asyncio.to_thread(server_context, address)
                except OSError as error:
                    raise RefereeError("web.no-certificate", cause=cause_of(error)) from None
                links = self._links
                routes: list[Route] = [
                    ("POST", "/links", links.open),
                    ("POST", "/links/{link}/news", links.news),
                    ("POST", "/links/{link}/message", links.message),
                    ("POST", "/links/{link}/audio", links.audio),
                ]
                self._secure_site = await self._open(routes, address, (port + 1) % PORTS, tls)
            return f"{origin_of(self._secure_site, 'https')}/join/{self._code}"

    async def _open(
        self, own: Sequence[Route], address: str, port: int, tls: SSLContext | None = None
    ) -> web.AppRunner:
        common: list[Route] = [("GET", "", self._page), ("GET", "/storybook", self._storybook)]
        routes = [
            web.route(method, f"/join/{{code}}{path}", self._with_code(handler))
            for method, path, handler in (*common, *own)
        ]
        most = MAX_AUDIO_BYTES if tls else 1
        for choice in (port, 0):
            try:
                return await open_site(self._room, routes, address, choice, max_body_bytes=most, tls=tls)
            except OSError as error:
                problem = cause_of(error)
        raise RefereeError("web.cannot-listen-for-phones", address=address, cause=problem)

    def _with_code(self, handler: Handler) -> Handler:
        async def checked(request: web.Request) -> web.StreamResponse:
            given = request.match_info["code"].encode(errors="replace")
            if not secrets.compare_digest(given, self._code.encode()):
                raise web.HTTPForbidden(text=worded("web.wrong-code"))
            return await handler(request)

        return checked

    async def _page(self, request: web.Request) -> web.Response:
        return page_response("phone")

    async def _storybook(self, request: web.Request) -> web.Response:
        return storybook_response(self._room)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        check_room_for_another(self._room.phones)
        with self._room.visit(self._room.phones) as phone:
            return await serve_socket(request, phone, self._receive)

    async def _handle(self, phone: Connection, message: PhoneMessage) -> None:
        room = self._room
        seat = room.seats.player(phone.ticket)
        match message:
            case Hello():
                phone.ticket = message.ticket
                phone.start_afresh()
                room.refresh()
            case Sit():
                room.sit(phone, message.player)
            case Stand() if room.host:
                # Moving from seat to seat would show one player every hand.
                raise RefereeError("web.only-table-frees")
            case Stand() if seat:
                room.free(seat)
            case Act() if seat:
                room.act(message.command, seat)
            case Secure() if seat:
                phone.send(secure_url=await self._secure_url())
            case OfferMicrophone() if seat and phone.is_secure:
                is_on = message.use in ("own", "round")
                room.microphones.offer(seat, Offer(phone, message.use == "round") if is_on else None)
                if message.use == "refused":
                    room.notify_tables(worded("web.microphone-refused", player=seat))
                room.refresh()
            case OfferMicrophone() if seat:
                raise RefereeError("web.microphone-not-secure")
            case Dialog():
                room.set_dialog(phone, is_open=message.open and seat is not None)
            case _:
                raise RefereeError("web.take-a-seat")
