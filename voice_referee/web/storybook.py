"""A finished game as one page to keep: pictures, style and all, with no script and no address in it."""

import re
from base64 import b64encode
from datetime import date
from html import escape
from pathlib import Path

from voice_referee.cards.pictures import picture
from voice_referee.host.announcer import listed
from voice_referee.host.host import Host
from voice_referee.host.outputs import Passage
from voice_referee.host.registry import title_of
from voice_referee.language.messages import worded

_STATIC = Path(__file__).parent / "static"

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; \
img-src data:; font-src data:">
<title>{title}: our storybook</title>
<style>
@font-face {{ font-family: Fraunces; font-weight: 100 900; src: url(data:font/woff2;base64,{font}); }}
{style}
{pictures}
</style>
<header><p class="over">Our storybook</p><h1>{title}</h1><p>As told by {players}<br>{day}</p></header>
<main>
{passages}
<section class="end"><h2>{result}</h2><table>{scores}</table></section>
</main>
<footer>Written down by Voice Referee, as it heard it. {credit}</footer>
</html>
"""


def storybook(host: Host) -> str:
    snapshot, passages = host.snapshot(), host.passages()
    told = dict.fromkeys(card for passage in passages for card, _ in passage.terms)
    pictures = {card: found for card in told if (found := picture(host.card(card)))}
    # A picture is in the file once, as a class, however often its card was told.
    classes = {card: f"picture-{number}" for number, card in enumerate(pictures)}
    ranked = sorted(snapshot.scores.items(), key=lambda item: -item[1])
    today = (
        date.fromtimestamp(host.game.path.stat().st_mtime)
        if host.game.path and host.game.path.exists()
        else date.today()
    )
    return _PAGE.format(
        title=escape(title_of(snapshot.game)),
        font=b64encode((_STATIC / "fonts" / "fraunces.woff2").read_bytes()).decode(),
        style=(_STATIC / "css" / "storybook.css").read_text(encoding="utf-8"),
        pictures="\n".join(
            f".{classes[card]} {{ background-image: url({found.data_url()}); }}"
            for card, found in pictures.items()
        ),
        players=escape(listed(snapshot.players)),
        day=f"{today.day} {today:%B %Y}",
        passages="\n".join(_passage(host, passage, classes) for passage in passages),
        result=escape(snapshot.prompt),
        scores="".join(f"<tr><th>{escape(player)}</th><td>{score}</td></tr>" for player, score in ranked),
        credit=escape(worded("cards.credit")) if pictures else "",
    )


def _passage(host: Host, passage: Passage, classes: dict[str, str]) -> str:
    cards = "".join(_card(host, card, term, classes.get(card)) for card, term in passage.terms)
    parts = [
        f"<h2>{escape(passage.player)}</h2>",
        passage.text and f'<p class="telling">{_with_terms_lit(passage)}</p>',
        cards and f'<ol class="cards">{cards}</ol>',
        passage.outcome and f'<p class="outcome">{escape(passage.outcome)}</p>',
    ]
    return f"<section>{''.join(parts)}</section>"


def _card(host: Host, card: str, term: str, picture_class: str | None) -> str:
    is_phrase = " " in card
    name = card if is_phrase else host.card(card).name
    drawn = f'<i class="{picture_class}"></i>' if picture_class else ""
    words = f"<q>{escape(term)}</q>" if term and term.casefold() != name.casefold() and not is_phrase else ""
    return f'<li class="{"phrase" if is_phrase else "motif"}">{drawn}<b>{escape(name)}</b>{words}</li>'


def _with_terms_lit(passage: Passage) -> str:
    parts, rest = [], passage.text
    for _, term in passage.terms:
        words = r"\W+".join(map(re.escape, re.findall(r"\w+", term)))
        if words and (found := re.search(rf"\b{words}\w*", rest, re.IGNORECASE)):
            parts += [escape(rest[: found.start()]), f"<mark>{escape(found.group())}</mark>"]
            rest = rest[found.end() :]
    return "".join(parts) + escape(rest)
