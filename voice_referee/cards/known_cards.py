"""The cards that we have words for, found by what a player calls them."""

import re
from collections.abc import Iterable
from dataclasses import replace

from voice_referee.cards.model import Card
from voice_referee.cards.names import card_id, deck_words
from voice_referee.cards.nouns import capitalised, ids_are_words, noun_rules, spelling_key, standing_alone


class KnownCards:
    def __init__(self, cards: Iterable[Card]) -> None:
        """Of two with one name, the later counts."""
        self._cards = {_key(card): card for card in cards}

    def __contains__(self, word: str) -> bool:
        return spelling_key(word) in self._cards

    def recognise(self, card: Card) -> tuple[Card, Card | None]:
        """The card with its name and article as the language has them, and ours for the same thing."""
        if ids_are_words():
            forms = (card.id, *map(card.id.removesuffix, deck_words()["plural_endings"]))
            return card, next(filter(None, map(self._cards.get, forms)), None)
        card = _as_noun(card)
        plural = noun_rules()["plural_article"]
        if model := self._cards.get(_key(card)):
            if card.article in (None, model.article) or _is_plural_article(card.article, model):
                return replace(card, name=model.name, article=model.article), model
            if card.article == plural:
                return replace(card, name=model.name), model
        return self._as_a_form(card) or (card, None)  # With another gender it is another word.

    def _as_a_form(self, card: Card) -> tuple[Card, Card] | None:
        """A plural or a diminutive. Endings alone would make sheep of a shepherd, so the tables decide."""
        # Imported here, since most decks are read without the language's large tables.
        from voice_referee.language.diminutives import base_of
        from voice_referee.language.forms import without_plural
        from voice_referee.language.tokens import as_token

        start, _, last = card_id(card.name).rpartition("-")
        word = as_token(last)
        singular = base_of(word) or without_plural(word)
        if singular == word or not (model := self._cards.get(spelling_key(f"{start} {singular}"))):
            return None
        name = capitalised(card.name.lower()) if card.name.isupper() else card.name
        article = card.article if base_of(word) else noun_rules()["plural_article"]
        return replace(card, name=name, article=article), model


def _key(card: Card) -> str:
    return card.id if ids_are_words() else spelling_key(card.name)


def _as_noun(card: Card) -> Card:
    """The article of the plural may be that of a gender too, and then the noun must tell."""
    if not card.name:
        return card
    article = card.article
    if article == noun_rules()["plural_looks_like"] and _is_plural(card.name):
        article = noun_rules()["plural_article"]
    name = standing_alone(card.name, article) if article else card.name
    return replace(card, name=capitalised(name), article=article)


def _is_plural(name: str) -> bool:
    from voice_referee.language.genders import article_of

    usual = article_of(name)
    is_other_gender = usual not in (None, noun_rules()["plural_looks_like"])
    return usual == noun_rules()["plural_article"] or (
        is_other_gender and bool(re.search(noun_rules()["same_in_plural"], name.lower()))
    )


def _is_plural_article(article: str | None, model: Card) -> bool:
    return bool(
        article == noun_rules()["plural_looks_like"] and model.article == noun_rules()["plural_article"]
    )
