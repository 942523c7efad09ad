"""A deck as pages of cards to print and cut out."""

from html import escape
from pathlib import Path
from string import Template

from voice_referee.cards.model import Card, Deck
from voice_referee.cards.pictures import picture
from voice_referee.language.folders import locale
from voice_referee.language.messages import worded

CARDS_PER_PAGE = 9

_PAGE = Path(__file__).with_name("sheet.html")
_LONG_NAME = 30
_LONG_WORD = 8
_LINE_POINTS = 180
"""A word of N letters fills a card's line at this size divided by N."""
_LEAST_POINTS = 9


def printable_sheet(deck: Deck) -> str:
    """One HTML file that holds its pictures."""
    has_emoji = any((card.picture or "").startswith("openmoji:") for card in deck.cards)
    credit = escape(worded("cards.credit")) if has_emoji else ""
    footer = f"<footer>{escape(deck.name[:80])}. {credit}</footer>"
    pages = (
        deck.cards[start : start + CARDS_PER_PAGE] for start in range(0, len(deck.cards), CARDS_PER_PAGE)
    )
    body = "\n".join(f"<section>{''.join(map(_figure, page))}{footer}</section>" for page in pages)
    language = locale().partition("_")[0]
    return Template(_PAGE.read_text(encoding="utf-8")).substitute(
        language=language, title=escape(deck.name), body=body
    )


def _figure(card: Card) -> str:
    art = picture(card)
    image = f'<img alt="" src="{art.data_url()}">' if art else ""
    size = ' class="long"' if len(card.name) > _LONG_NAME else ""  # not a message
    letters = max(map(len, card.name.replace("-", " ").split()), default=0)
    if letters > _LONG_WORD:
        size += f' style="--fit:{max(_LINE_POINTS // letters, _LEAST_POINTS)}pt"'  # not a message
    return f"<figure>{image}<figcaption{size}>{escape(card.name)}</figcaption></figure>"
