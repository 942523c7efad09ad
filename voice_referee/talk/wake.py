"""Finds the wake word where it addresses the referee."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice_referee.hearing.words import Word
from voice_referee.language.sounds import in_dictionary
from voice_referee.talk.likeness import likeness, spans_guessed
from voice_referee.talk.tokens import as_heard, ends_clause, plain, request_tokens
from voice_referee.talk.vocabulary import vocabulary

LEAST_LIKENESS = 0.62
LEAST_LIKENESS_MID_CLAUSE = 0.8
LEAST_LIKENESS_MUMBLED = 0.2
LEAST_GUESS = 0.15
LIKELY_GUESS = 0.7
MOST_PIECES = 3
BREATH = 0.4
"""Seconds of silence that part two clauses as a comma would."""


@dataclass(frozen=True)
class Wake:
    start: int
    end: int
    exact: bool
    """It was transcribed as the word itself, not as something like it."""
    opens_clause: bool
    guessed: bool = False
    """The engine thought the wake word likely here, though it wrote another."""

    @property
    def likely(self) -> bool:
        return (self.exact or self.guessed) and self.opens_clause

    @property
    def clear(self) -> bool:
        return self.exact and self.opens_clause


def find_wake(words: Sequence[Word], before: Word | None, *, spoken: bool) -> Wake | None:
    """The first wake word. `before` is the word just ahead of `words`; typed words have no pauses."""
    for start, word in enumerate(words):
        previous = words[start - 1] if start else before
        last = "".join(plain(previous.text)[-1:]) if previous else ""
        parted = not previous or ends_clause(previous) or (spoken and word.start - previous.end >= BREATH)
        if not parted and (vocabulary().marks_noun(last) or _is_quantified(words[:start])):
            continue
        opens = parted or vocabulary().opens_clause(last)
        if not opens and word.text[:1].isupper() and _ends_in_adjective(words[max(0, start - 2) : start]):
            continue
        if "".join(plain(word.text)) in vocabulary().wake_spellings:
            is_capitalised = word.text[0].isupper() and not vocabulary().capitalises_nouns
            return Wake(start, start + 1, exact=True, opens_clause=opens or is_capitalised)
        alike, length = _misheard(words[start : start + MOST_PIECES])
        if alike >= (LEAST_LIKENESS if opens else LEAST_LIKENESS_MID_CLAUSE):
            return Wake(start, start + length, exact=False, opens_clause=opens, guessed=_is_guessed(word))
    return None


def mumbled_wake(words: Sequence[Word]) -> int:
    """How many opening words are set off like a name and are faintly like the wake word: "A three,"."""
    for length in range(1, min(MOST_PIECES + 1, len(words))):
        last = words[length - 1]
        if ends_clause(last) or words[length].start - last.end >= BREATH / 2:
            alike = _like_a_wake_word(plain(as_heard(words[:length])))
            return length if alike >= LEAST_LIKENESS_MUMBLED else 0
    return 0


def _is_quantified(before: Sequence[Word]) -> bool:
    tokens, words = request_tokens(before[-2:]), vocabulary()
    if len(tokens) < 2 or tokens[-1].text not in words.quantifiers:
        return False
    return not (tokens[-2].ends_clause or words.opens_clause(tokens[-2].text))


def _ends_in_adjective(before: Sequence[Word]) -> bool:
    """Where nouns have capitals, a word without one after an article still waits for its noun."""
    words = vocabulary()
    if not words.capitalises_nouns or len(tokens := request_tokens(before)) < 2:
        return False
    article, last = tokens[-2:]
    return article.text in words.articles and not article.ends_clause and last.word.text.islower()


def _is_guessed(word: Word) -> bool:
    return any(
        guess.term in vocabulary().wake_words and guess.likelihood >= LIKELY_GUESS for guess in word.guesses
    )


def _like_a_wake_word(texts: Sequence[str]) -> float:
    return max(likeness(" ".join(texts), word.casefold()) for word in vocabulary().wake_words)


def _misheard(words: Sequence[Word]) -> tuple[float, int]:
    """How like the wake word the first few words are at best, and how many they are."""
    tokens, spellings = request_tokens(words), vocabulary().wake_spellings
    if not tokens or tokens[0].word is not words[0]:
        return 0.0, 1
    options = [
        (max(alike, LEAST_LIKENESS), words.index(tokens[end - 1].word) + 1)
        for wake_word in vocabulary().wake_words
        for start, end, alike in spans_guessed(tokens, wake_word, LEAST_GUESS)
        if not start
    ]
    for length in range(1, len(words) + 1):
        texts = [token.text for token in request_tokens(words[:length])]
        if not spellings.isdisjoint(texts[1:]) or (length > 1 and _like_a_wake_word(texts[:1]) == 1):
            return 0.0, 1
        alike = _like_a_wake_word(texts)
        is_itself = LEAST_LIKENESS <= alike < vocabulary().least_wake_likeness and all(
            map(in_dictionary, texts)
        )
        options.append((0.0 if is_itself else alike, length))
    return max(options, key=lambda option: (option[0], -option[1]))
