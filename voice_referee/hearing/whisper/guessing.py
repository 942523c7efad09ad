"""The second hearing: how well each expected term fits where the transcript has other words."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from voice_referee.hearing.whisper.model import Branch, Decoder, Matrix, WhisperModel
from voice_referee.hearing.whisper.term_fit import Fit
from voice_referee.hearing.whisper.transcript import WindowTranscript
from voice_referee.hearing.words import Guess
from voice_referee.language.current import per_language
from voice_referee.language.sounds import sound_alike

LEAST_LOG_PROBABILITY = -12.5
LEAST_SOUND = 0.25
MOST_BRANCHES_A_WORD = 1.5
LEAST_LIKELIHOOD = 0.002


class ExpectedTerms:
    """Terms as tokens, both as a common word and as a name."""

    def __init__(self, model: WhisperModel, terms: Sequence[str]) -> None:
        self.spellings = [
            (term, model.tokens(f" {spelling}"))
            for term in dict.fromkeys(terms)
            if term
            for spelling in model.habits.spellings(term)
        ]
        self.first_tokens = np.array([tokens[0] for _, tokens in self.spellings], np.int64)


def guess_terms(
    decoder: Decoder, transcript: WindowTranscript, expected: ExpectedTerms
) -> list[tuple[Guess, ...]]:
    """For each word, the terms that may begin there. Times count from the start of the window."""
    best: list[dict[str, Guess]] = [{} for _ in transcript.words]
    for fit in fit_terms(decoder, transcript, expected):
        guesses, likelihood = best[fit.first_word], fit.likelihood(decoder.model.term_weights)
        if likelihood > (guesses[fit.term].likelihood if fit.term in guesses else LEAST_LIKELIHOOD):
            guesses[fit.term] = Guess(fit.term, likelihood, transcript.words[fit.last_word].end)
    return [tuple(guesses.values()) for guesses in best]


def fit_terms(decoder: Decoder, transcript: WindowTranscript, expected: ExpectedTerms) -> Iterator[Fit]:
    tries = sorted(_worth_trying(transcript, expected), reverse=True)
    tries = tries[: math.ceil(MOST_BRANCHES_A_WORD * len(transcript.words)) + 2]
    if not tries:
        return
    confidence = float(np.mean([math.exp(word.log_probability) for word in transcript.words]))
    branches = [
        Branch(transcript.stem + transcript.words[index].first, tokens) for _, index, _, tokens in tries
    ]
    for (_, index, term, tokens), scores in zip(tries, decoder.explore(branches), strict=True):
        first = transcript.scores[transcript.words[index].first][tokens[0]]
        total = float(first + sum(row[token] for row, token in zip(scores, tokens[1:], strict=False)))
        for last in _spans(transcript, index, term):
            words = transcript.words[index : last + 1]
            yield Fit(
                term,
                index,
                last,
                log_probability=total,
                tokens=len(decoder.model.tokens(f" {decoder.model.habits.spellings(term)[0]}")),
                goes_on=_goes_on(decoder, transcript, last, scores[-1]),
                sound=sound_alike(term, " ".join(word.text for word in words)),
                replaced=sum(word.log_probability for word in words),
                seconds=words[-1].end - words[0].start,
                confidence=confidence,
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


@per_language(5_000)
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
