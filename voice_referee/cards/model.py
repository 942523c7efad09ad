"""Cards and decks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    terms: tuple[str, ...] = ()
    """Plain synonyms and kinds. Like the name they reveal the card, and out of turn they are a foul."""
    hints: tuple[str, ...] = ()
    """Figurative, associated or ambiguous terms. They reveal the card when it is due, and make no foul."""
    descriptions: tuple[str, ...] = ()
    """Roundabout ways to describe the card, matched by meaning."""
    picture: str | None = None
    article: str | None = None
    """The definite article of its name, in a language that has several."""

    @classmethod
    def named(cls, word: str) -> "Card":
        """A card known by its name alone, such as `fire-engine`."""
        return cls(id=word, name=word.replace("-", " "))


@dataclass(frozen=True)
class Deck:
    name: str
    cards: tuple[Card, ...]
