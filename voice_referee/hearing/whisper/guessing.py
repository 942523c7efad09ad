"""The second hearing: how well each expected term fits where the transcript has other words."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

import numpy as np

from voice_referee.hearing.whisper.model import Branch, Decoder, Matrix, WhisperModel
from voice_referee.hearing.whisper.transcript import WindowTranscript
from voice_referee.hearing.words import Guess
from voice_referee.language.sounds import phonemes, sound_alike

LEAST_LOG_PROBABILITY = -11.0
LEAST_SOUND = 0.25
MOST_BRANCHES_A_WORD = 1.5
LEAST_LIKELIHOOD = 0.03

# A logistic model over Fit.features(), fitted by `python -m benchmarks.fit sound`.
WEIGHTS = (-1.13, 0.77, 0.26, 3.97, -0.74, 0.61)


@dataclass(frozen=True)
class Fit:
    """A term in the place of one or more words."""

    term: str
    first_word: int
    last_word: int
    log_probability: float
    goes_on: float
    """The log-probability that the transcript carries on unchanged after the term."""
    sound: float
    replaced: float
    """The log-probability of the words that the term would replace."""

    def features(self) -> tuple[float, ...]:
        length = min(len(phonemes(self.term)), 8)
        return (
            1,
            max(self.log_probability, -16),
            max(self.goes_on, -10),
            self.sound,
            max(self.replaced, -5),
            length,
        )

    @property
    def likelihood(self) -> float:
        return 1 / (1 + math.exp(-float(np.dot(WEIGHTS, self.features()))))


class ExpectedTerms:
    """Terms as tokens, both as a common word and as a name."""

    def __init__(self, model: WhisperModel, terms: Sequence[str]) -> None:
        self.spellings = [
            (term, model.tokens(f" {spelling}"))
            for term in dict.fromkeys(terms)
            if term
            for spelling in dict.fromkeys((term.lower(), term[0].upper() + term[1:]))
        ]
        self.first_tokens = np.array([tokens[0] for _, tokens in self.spellings], np.int64)


def guess_terms(
    decoder: Decoder, transcript: WindowTranscript, expected: ExpectedTerms
) -> list[tuple[Guess, ...]]:
    """For each word, the terms that may begin there. Times count from the start of the window."""
    best: list[dict[str, Fit]] = [{} for _ in transcript.words]
    for fit in sorted(fit_terms(decoder, transcript, expected), key=lambda fit: fit.likelihood):
        if fit.likelihood >= LEAST_LIKELIHOOD:
            best[fit.first_word][fit.term] = fit
    return [
        tuple(Guess(fit.term, fit.likelihood, transcript.words[fit.last_word].end) for fit in fits.values())
        for fits in best
    ]


def fit_terms(decoder: Decoder, transcript: WindowTranscript, expected: ExpectedTerms) -> Iterator[Fit]:
    tries = sorted(_worth_trying(transcript, expected), reverse=True)
    tries = tries[: math.ceil(MOST_BRANCHES_A_WORD * len(transcript.words)) + 2]
    if not tries:
        return
    branches = [
        Branch(transcript.stem + transcript.words[index].first, tokens) for _, index, _, tokens in tries
    ]
    for (_, index, term, tokens), scores in zip(tries, decoder.explore(branches), strict=True):
        first = transcript.scores[transcript.words[index].first][tokens[0]]
        total = float(first + sum(row[token] for row, token in zip(scores, tokens[1:], strict=False)))
        for last in _spans(transcript, index, term):
            words = transcript.words[index : last + 1]
            sound = sound_alike(term, " ".join(word.text for word in words))
            replaced = sum(word.log_probability for word in words)
            yield Fit(
                term, index, last, total, _goes_on(decoder, transcript, last, scores[-1]), sound, replaced
            )


def _spans(transcript: WindowTranscript, index: int, term: str) -> range:
    return range(index, min(len(transcript.words), index + term.count(" ") + 3))


def _worth_trying(
    transcript: WindowTranscript, expected: ExpectedTerms
) -> Iterator[tuple[float, int, str, tuple[int, ...]]]:
    """Terms whose start is likely and whose sound is near, with a rough rank."""
    for index, word in enumerate(transcript.words):
        likely = transcript.scores[word.first][expected.first_tokens] > LEAST_LOG_PROBABILITY
        runs = list(accumulate((each.text for each in transcript.words[index:]), "{} {}".format))
        for term, tokens in (expected.spellings[place] for place in np.flatnonzero(likely)):
            bound = _known_score(transcript, word.first, tokens)
            texts = runs[: len(_spans(transcript, index, term))]
            if bound > LEAST_LOG_PROBABILITY and _letters(term) not in _letters(texts[-1]):
                sound = max(sound_alike(term, text) for text in texts)
                if sound >= LEAST_SOUND:
                    yield bound + 10 * sound, index, term, tokens


@lru_cache(maxsize=5_000)
def _letters(text: str) -> str:
    """Words between spaces, so that `in` finds whole words only."""
    return re.sub(r"\W+", " ", f" {text.casefold()} ")


def _known_score(transcript: WindowTranscript, first: int, tokens: tuple[int, ...]) -> float:
    """The term's log-probability up to the token where it leaves the transcript."""
    total = 0.0
    for place, token in enumerate(tokens, first):
        total += float(transcript.scores[place][token])
        if transcript.tokens[place : place + 1] != [token]:
            break
    return total


def _goes_on(decoder: Decoder, transcript: WindowTranscript, last: int, scores: Matrix) -> float:
    model = decoder.model
    following = [word.tokens[0] for word in transcript.words[last + 1 : last + 2]] or [model.end_token]
    # Any punctuation will do where the transcript has some, or ends.
    if following == [model.end_token] or not transcript.words[last].text[-1].isalnum():
        following += [model.tokens(mark)[0] for mark in ",.!?"]
    return float(np.logaddexp.reduce(scores[following]))
