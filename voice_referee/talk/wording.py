"""What the classifiers of talk know of an utterance, in play and when they are fitted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from voice_referee.hearing.words import Word
from voice_referee.judging.classifier import Classifier, word_runs
from voice_referee.language.numbers import spelt_in_full
from voice_referee.talk.meaning import Embed
from voice_referee.talk.tokens import QUOTES, RequestToken, request_tokens
from voice_referee.talk.vocabulary import vocabulary


@dataclass(frozen=True)
class Wording:
    text: str
    """Without capitals and punctuation, in which transcripts differ."""
    cues: frozenset[str]

    def chances(self, classifier: Classifier, embed: Embed) -> dict[str, float]:
        return classifier.chances(embed([self.text])[0], self.cues)


def undrawled(word: Word) -> Word:
    """ "Fiiine" is "Fine"."""
    return replace(word, text=re.sub(r"([^\W\d])\1{2,}", r"\1", word.text))


def wording_of(words: Sequence[Word]) -> Wording:
    tokens = request_tokens([undrawled(word) for word in words])
    texts = [piece for token in tokens for piece in spelt_in_full(token.text)]
    cues = {*word_runs(texts), f"#{len(texts).bit_length()}"}
    denied = set(_denied(tokens))
    cues.update(f"-{text}" for text in denied)
    if vocabulary().negation_follows:
        cues -= denied  # No run of words ties a verb to a negation that stands far behind it.
    if words and words[-1].text.rstrip(QUOTES).endswith("?"):
        cues.add("?")
    return Wording(" ".join(texts), frozenset(cues))


def _denied(tokens: Sequence[RequestToken]) -> Iterator[str]:
    """What follows a negation in its clause. Where a negation comes late, also what went before it."""
    listed, denied = vocabulary(), False
    before: list[str] = []
    for token in tokens:
        if denied:
            yield token.text
        elif token.text in listed.negations and listed.negation_follows:
            yield from ("", *before)  # The empty text is the cue that anything is denied.
        denied = (denied or token.text in listed.negations) and not token.ends_clause
        before = [] if token.ends_clause else [*before, token.text]
