"""The site that phones reach. It is a server of its own, so no route of the table is open to the network."""

import secrets
from collections.abc import Callable, Sequence

from aiohttp import web

from voice_referee.errors import RefereeError
from voice_referee.language.messages import worded
from voice_referee.web.connection import Connection
from voice_referee.web.messages import PHONE_MESSAGES, Act, Dialog, Hello, PhoneMessage, Sit, Stand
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


class PhoneSite:
    def __init__(self, room: Room, addresses: Callable[[], Sequence[str]]) -> None:
        self._room = room
        self._addresses = addresses
        self._site: web.AppRunner | None = None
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
        routes = [
            web.get("/join/{code}", self._page),
            web.get("/join/{code}/socket", self._socket),
            web.get("/join/{code}/storybook", self._storybook),
        ]
        for choice in (port, 0):
            try:
                self._site = await open_site(self._room, routes, address, choice)
                break
            except OSError as error:
                problem = error.strerror
        else:
            raise RefereeError("web.cannot-listen-for-phones", address=address, cause=problem)
        url = f"{origin_of(self._site)}/join/{self._code}"
        self._room.tell_tables(
            invitation={"url": url, "qr": qr_picture(url), "address": address, "addresses": addresses}
        )

    async def switch_off(self) -> None:
        if self._site:
            site, self._site = self._site, None
            await close_site(site, self._room.phones)
            self._room.free(*self._room.seats.taken)
            self._room.tell_tables(invitation=None)

    def _check_code(self, request: web.Request) -> None:
        if not secrets.compare_digest(
            request.match_info["code"].encode(errors="replace"), self._code.encode()
        ):
            raise web.HTTPForbidden(text=worded("web.wrong-code"))

    async def _page(self, request: web.Request) -> web.Response:
        self._check_code(request)
        return page_response("phone")

    async def _storybook(self, request: web.Request) -> web.Response:
        self._check_code(request)
        return storybook_response(self._room)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        self._check_code(request)
        check_room_for_another(self._room.phones)
        with self._room.visit() as phone:
            return await phone.serve(request, self._room.phones, PHONE_MESSAGES, self._handle)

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
            case Dialog():
                room.set_dialog(phone, is_open=message.open and seat is not None)
            case _:
                raise RefereeError("web.take-a-seat")
