"""Lines that name a card. The forms of a name are not the referee's own, so that its gaps are counted."""

import re
import tomllib
from typing import Any

from benchmarks.cases import material
from voice_referee.cards.model import Card
from voice_referee.cards.nouns import ids_are_words
from voice_referee.language.current import per_language
from voice_referee.language.genders import declined


@per_language()
def players_say() -> dict[str, Any]:
    return tomllib.loads(material("players.toml").read_text("utf-8"))


def naming(card: Card, line: str) -> str:
    """That line of `players.toml`, with the card as its subject."""
    article = re.match(r"\w*", card.article or "")[0]
    name = declined(card.name, "nominative", card.article) if article else card.name
    return " ".join(players_say()[line].format(article=article, name=name).split())


def names_of(card: Card) -> tuple[str, ...]:
    return (card.id, card.name) if ids_are_words() else (card.name,)


def holds(line: str, name: str) -> bool:
    """The line has that name in it, in any of its forms.

    Of the patterns, `before` is the first part of a compound, `dropped` an ending that a word of the name
    may lose, and `after` one that it may gain. `letters` gives what a letter may turn into.
    """
    forms = players_say()["names"]
    after = f"(?:{forms['after']})?"

    def stem(word: str) -> str:
        kept = re.sub(f"(?<=...)(?:{forms['dropped']})$", "", word)
        letters = "".join(f"(?:{forms['letters'].get(letter, letter)})" for letter in kept)
        return letters if kept == word else f"{letters}(?:{word[len(kept) :]})?{after}"

    words = " ".join(map(stem, _bare(name)))
    return bool(re.search(rf"\b(?:{forms['before']})?{words}{after}\b", " ".join(_bare(line))))


def _bare(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['\u2019]", "", text.casefold()))
