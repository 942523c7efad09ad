"""A finished game as one page to keep: pictures, style and all, with no script and no address in it."""

import re
from base64 import b64encode
from collections.abc import Iterator
from datetime import date

from babel.dates import format_date

from voice_referee.cards.pictures import picture
from voice_referee.host.host import Host
from voice_referee.host.outputs import Passage
from voice_referee.host.registry import title_of
from voice_referee.language.folders import locale
from voice_referee.language.messages import worded
from voice_referee.web.templating import STATIC, filled


def storybook(host: Host) -> str:
    snapshot, passages, path = host.snapshot(), host.passages(), host.game.path
    told = dict.fromkeys(card for passage in passages for card, _ in passage.terms)
    # In a game with no deck of motifs, a card is the phrase that stands on it.
    motifs = bool(host.game.deck.cards)
    day = date.fromtimestamp(path.stat().st_mtime) if path and path.exists() else date.today()
    game = title_of(snapshot.game)
    return filled(
        "storybook.html",
        title=worded("web.storybook-title", game=game),
        heading=worded("web.storybook-heading"),
        game=game,
        tellers=worded("web.storybook-tellers", players=snapshot.players),
        day=format_date(day, "long", locale()),
        passages=[(passage, _pieces(passage)) for passage in passages],
        motifs=motifs,
        names={card: host.card(card).name if motifs else card for card in told},
        numbers={card: number for number, card in enumerate(told)},
        pictures={card: found for card in told if motifs and (found := picture(host.card(card)))},
        result=snapshot.prompt,
        scores=sorted(snapshot.scores.items(), key=lambda item: -item[1]),
        footer=worded("web.storybook-footer"),
        credit=worded("cards.credit"),
        font=b64encode((STATIC / "fonts" / "fraunces.woff2").read_bytes()).decode(),
    )


def _pieces(passage: Passage) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it is a term."""
    rest = passage.text
    for _, term in passage.terms:
        words = r"\W+".join(map(re.escape, re.findall(r"\w+", term)))
        if words and (found := re.search(rf"\b{words}\w*", rest, re.IGNORECASE)):
            yield rest[: found.start()], False
            yield found.group(), True
            rest = rest[found.end() :]
    yield rest, False
