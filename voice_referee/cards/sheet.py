"""A deck as pages of cards to print and cut out."""

from html import escape

from voice_referee.cards.model import Card, Deck
from voice_referee.cards.pictures import CREDIT, picture

CARDS_PER_PAGE = 9

# Three rows of 60 x 82 mm fit both A4 and US Letter.
_STYLE = """
@page { margin: 10mm }
body { margin: 0; color: #000; background: #fff; font-family: Georgia, serif }
section { width: 180mm; margin: 0 auto; display: grid; grid-template-columns: repeat(3, 60mm) }
section + section { break-before: page }
figure { box-sizing: border-box; height: 82mm; margin: 0; padding: 5mm; overflow: hidden;
  outline: .2mm dashed #888; outline-offset: -.1mm;
  display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 4mm }
img { width: 48mm; height: 48mm; min-height: 0; object-fit: contain }
figcaption { font-size: 15pt; text-align: center; overflow-wrap: anywhere }
figcaption:only-child { font-size: 22pt; font-weight: bold }
figcaption.long { font-size: 12pt }
footer { grid-column: 1 / -1; padding: 2mm 0; font: 7pt sans-serif; color: #555; text-align: center }
"""
_LONG_NAME = 30


def printable_sheet(deck: Deck) -> str:
    """One HTML file that holds its pictures."""
    credit = CREDIT if any((card.picture or "").startswith("openmoji:") for card in deck.cards) else ""
    footer = f"<footer>{escape(deck.name[:80])}. {credit}</footer>"
    pages = (
        deck.cards[start : start + CARDS_PER_PAGE] for start in range(0, len(deck.cards), CARDS_PER_PAGE)
    )
    body = "\n".join(f"<section>{''.join(map(_figure, page))}{footer}</section>" for page in pages)
    return (
        f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{escape(deck.name)}</title>\n'
        f"<style>{_STYLE}</style>\n{body}\n</html>\n"
    )


def _figure(card: Card) -> str:
    art = picture(card)
    image = f'<img alt="" src="{art.data_url()}">' if art else ""
    size = ' class="long"' if len(card.name) > _LONG_NAME else ""
    return f"<figure>{image}<figcaption{size}>{escape(card.name)}</figcaption></figure>"
