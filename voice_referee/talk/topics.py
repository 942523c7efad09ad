"""Picks out a card with a long text by a part of it: "the badger one"."""

from collections.abc import Collection, Iterator, Sequence

from voice_referee.cards.model import Card
from voice_referee.language.forms import heads, modifiers
from voice_referee.talk.likeness import Span, likeness
from voice_referee.talk.meaning import Meaning
from voice_referee.talk.tokens import RequestToken, plain, weight

MOST_TOKENS = 12
MOST_CARDS = 12
"""Among more cards than this, such as a whole deck, a part of a text picks out nothing."""
LEAST_WORD = 0.75
LEAST_SIMILARITY = 0.35
LEAST_TOUCHED_ON = 0.3
LEAD_IN_SIMILARITY = 0.1
LEAD_IN_WORDS = 0.5
CREDIT_BY_MEANING = 0.8


def topics_in(
    tokens: Sequence[RequestToken], cards: Sequence[Card], meaning: Meaning
) -> Iterator[tuple[Span, str]]:
    """Stretches of tokens that are about one of the cards and no other, with that card's id."""
    if not 0 < len(cards) <= MOST_CARDS:
        return
    shared = {card.id: [_best_likeness(token, card) for token in tokens] for card in cards}
    content = [at for at, token in enumerate(tokens) if token.is_content]
    for start in content:
        for end in (at + 1 for at in content if start <= at < start + MOST_TOKENS):
            hits = {card: sum(alikes[start:end]) for card, alikes in shared.items()}
            if card := _leader(hits, LEAST_WORD, LEAD_IN_WORDS):
                if shared[card][start] and shared[card][end - 1]:
                    yield (start, end, hits[card] / sum(start <= at < end for at in content)), card
                continue
            if end > content[-1] and not any(hits.values()):
                about = " ".join(token.text for token in tokens[start:end])
                scores = meaning.similarities(about, [card.name for card in cards])
                if card := _leader(
                    dict(zip(hits, scores, strict=True)), LEAST_SIMILARITY, LEAD_IN_SIMILARITY
                ):
                    yield (start, end, CREDIT_BY_MEANING), card


def cards_touched_on(
    tokens: Sequence[RequestToken], cards: Sequence[Card], groups: Sequence[Collection[str]], meaning: Meaning
) -> tuple[str, ...]:
    """From each group of ids, the card that some of the words are about, wherever they stand."""
    if not tokens or not 0 < len(cards) <= MOST_CARDS:
        return ()
    texts, scores = [token.text for token in tokens], {}
    for card in cards:
        said = sum(_best_likeness(token, card) for token in tokens)
        scores[card.id] = said + max(meaning.similarities(card.name, [*texts, " ".join(texts)]))
    leaders = (
        _leader({card: scores[card] for card in group}, LEAST_TOUCHED_ON, LEAD_IN_SIMILARITY)
        for group in groups
        if group
    )
    return tuple(filter(None, leaders))


def _best_likeness(token: RequestToken, card: Card) -> float:
    words = [word for word in plain(card.name) if weight(word) == 1] if token.is_content else []
    words += [part for word in words for part in (*heads(word), *modifiers(word))]
    return max((alike for word in words if (alike := likeness(token.text, word)) >= LEAST_WORD), default=0.0)


def _leader(scores: dict[str, float], least: float, lead: float) -> str | None:
    best = max(scores, key=scores.__getitem__)
    runner_up = max((score for card, score in scores.items() if card != best), default=0.0)
    return best if scores[best] >= least and scores[best] - runner_up >= lead else None
