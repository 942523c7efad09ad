"""Names and pictures for the cards that a viewer can see, and for no others."""

from collections.abc import Iterator
from hashlib import sha256

from aiohttp import web

from voice_referee.cards.model import Card, Deck
from voice_referee.cards.photos import Picture
from voice_referee.cards.pictures import picture
from voice_referee.web.connection import Json
from voice_referee.web.guards import INERT_POLICY


class Faces:
    def __init__(self) -> None:
        self._cards: dict[str, Card] = {}
        self._faces: dict[Card, Json] = {}
        self._pictures: dict[str, Picture] = {}

    def use(self, deck: Deck) -> None:
        self._cards = {card.id: card for card in deck.cards}

    def among(self, visible: object) -> dict[str, Json]:
        """The faces of the deck's cards that are named anywhere in a JSON value."""
        return {text: self.of(self._cards[text]) for text in _strings(visible) if text in self._cards}

    def of(self, card: Card) -> Json:
        if card not in self._faces:
            address = None
            if found := picture(card):
                digest = sha256(found.data).hexdigest()[:32]
                self._pictures[digest], address = found, f"/pictures/{digest}"
            self._faces[card] = {"id": card.id, "name": card.name, "picture": address}
        return self._faces[card]

    async def serve_picture(self, request: web.Request) -> web.Response:
        found = self._pictures.get(request.match_info["digest"])
        if found is None:
            raise web.HTTPNotFound
        headers = {"Content-Security-Policy": INERT_POLICY, "Cache-Control": "max-age=86400, immutable"}
        return web.Response(body=found.data, content_type=found.media_type, headers=headers)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
