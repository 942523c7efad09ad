"""How far heard words may stand for the words that were meant."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz

from voice_referee.language.current import per_language
from voice_referee.language.forms import lemmas
from voice_referee.language.sounds import sound_alike
from voice_referee.talk.tokens import RequestToken

OTHER_FORM = 0.9
HOMOPHONE = 0.95
LEAST_SPELLING = 0.8
LEAST_LETTERS_TO_MISSPELL = 5
LEAST_GUESS = 0.3
GUESS_SLACK = 0.08
"""Seconds by which a word may start before a guessed term ends and still not be part of it."""

Span = tuple[int, int, float]
"""The start and end among the tokens, and the likeness."""


@per_language(10_000)
def likeness(heard: str, meant: str) -> float:
    """From 0 to 1, by inflection, spelling and sound. Only the same letters reach 1."""
    if heard.replace(" ", "") == meant.replace(" ", ""):
        return 1.0
    spelling = fuzz.ratio(heard, meant, score_cutoff=100 * LEAST_SPELLING) / 100
    return max(
        inflected(heard, meant),
        OTHER_FORM * spelling * (len(meant) >= LEAST_LETTERS_TO_MISSPELL),
        HOMOPHONE * sound_alike(heard, meant),
    )


def inflected(heard: str, meant: str) -> float:
    return 1.0 if heard == meant else OTHER_FORM * (not lemmas(heard).isdisjoint(lemmas(meant)))


def spans_like(tokens: Sequence[RequestToken], meant: Sequence[str], least: float) -> Iterator[Span]:
    """Where the tokens resemble a phrase. Mishearing may split a word in two, or join two."""
    phrase = " ".join(meant)
    for start in range(len(tokens)):
        for end in range(start + max(1, len(meant) - 1), min(start + len(meant) + 1, len(tokens)) + 1):
            alike = likeness(" ".join(token.text for token in tokens[start:end]), phrase)
            if alike >= least:
                yield start, end, alike


def spans_guessed(tokens: Sequence[RequestToken], term: str, least: float = LEAST_GUESS) -> Iterator[Span]:
    """Where the engine thought an expected term likely, whatever it transcribed."""
    for start, token in enumerate(tokens):
        if start and tokens[start - 1].word is token.word:
            continue
        for guess in token.word.guesses:
            if guess.likelihood >= least and guess.term.casefold() == term.casefold():
                later = sum(
                    other.word is token.word or other.word.start < guess.end - GUESS_SLACK
                    for other in tokens[start:]
                )
                yield start, start + later, HOMOPHONE * (1 + guess.likelihood) / 2
