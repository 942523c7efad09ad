"""The evidence of one telling as it comes in, from the quick hearing and from listening again."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from voice_referee.cards.model import Card
from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard, Word
from voice_referee.judging.evidence import Evidence
from voice_referee.judging.scales import Scales

# The evidence at a word can change with this many words after it, and needs this many before it.
WORDS_AFTER, WORDS_BEFORE = 6, 12
KEPT_WORDS = 300
CAREFUL_SHARE = 0.7
"""How much the second hearing counts, against the first, on whether a card was named."""
SAME_PLACE_SECONDS = 0.6
MARGIN_SECONDS = 0.25
UNCLEAR = 0.25
PROMPT_FROM = 20
"""A prompt of the cards' names helps to hear names and hinders synonyms. It pays only with many cards."""


class Timeline:
    def __init__(self, scales: Scales, ear: Ear | None, terms: Sequence[str], cards: Sequence[Card]) -> None:
        self.ear = ear
        self.heard = Heard()
        self.checked_until = -1.0
        """Up to here the evidence comes from both hearings."""
        self._scales = scales
        self._terms = terms
        # In alphabetical order, so that it favours no card over another.
        names = sorted(card.name for card in cards)
        self._prompt = ", ".join(names) + "." if len(names) >= PROMPT_FROM else ""
        self._committed: deque[Word] = deque(maxlen=KEPT_WORDS)
        self._firm: list[Evidence] = []
        self._firm_until = -1.0
        self._fresh: list[Evidence] = []
        self._cursor = -1.0
        self._unclear: deque[Word] = deque(maxlen=KEPT_WORDS)

    @property
    def words(self) -> list[Word]:
        return [*self._committed, *self.heard.tentative]

    @property
    def evidence(self) -> list[Evidence]:
        """All that lies after the cursor, in order."""
        return [each for each in (*self._firm, *self._fresh) if each.end > self._cursor]

    @property
    def cursor(self) -> float:
        """Where the last told term ended."""
        return self._cursor

    def is_unclear(self, until: float) -> bool:
        """Whether a term could hide in words that even the second hearing hardly made out."""
        return any(self._cursor < word.end <= until for word in self._unclear)

    def move_past(self, time: float) -> None:
        self._cursor = max(self._cursor, time)
        self._firm = [each for each in self._firm if each.end > time]

    def add(self, heard: Heard) -> None:
        changed = heard.committed or heard.tentative != self.heard.tentative
        committed = [*self._committed, *heard.committed]
        self._committed.extend(heard.committed)
        self.heard = heard
        if not changed:
            return
        first = max(0, sum(word.end <= self._firm_until for word in committed) - WORDS_BEFORE)
        self._fresh = self._weigh([*committed[first:], *heard.tentative], self._firm_until)
        if len(committed) > WORDS_AFTER:
            self._make_firm(committed[-WORDS_AFTER - 1].end)

    def listen_again(self, longest: float) -> None:
        """Hear the unchecked words after the cursor again, at most the last `longest` seconds of them."""
        words = self.words
        if self.ear is None or not words or words[-1].end <= self.checked_until:
            return
        since = max(self._cursor, self.checked_until, words[-1].end - longest)
        # Two words of run-up, so that the window does not open in the middle of the first one that matters.
        run_up = words[max(0, sum(word.end <= since for word in words) - 2)]
        start = max(run_up.start, since - 2.0) - MARGIN_SECONDS
        end = min(self.heard.until, words[-1].end + 2 * MARGIN_SECONDS)
        # While the voice goes on, the last word may be cut off.
        until = end - MARGIN_SECONDS if self.heard.speaking else end
        again = self.ear.relisten(start, end, self._terms, self._prompt)
        if _echoes(again, self._prompt):
            again = self.ear.relisten(start, end, self._terms)
        self._unclear += [word for word in again if since < word.end <= until and word.confidence < UNCLEAR]
        # With nothing before it, any term seems to fit the run-up.
        again = tuple(replace(word, guesses=()) if word.end <= since else word for word in again)
        careful = [each for each in self._weigh(again, since) if each.end <= until]
        quick = [each for each in self.evidence if since < each.end <= until]
        self._make_firm(until)
        outside = [each for each in self._firm if not since < each.end <= until]
        self._firm = sorted([*outside, *_merged(quick, careful)], key=lambda each: (each.end, -each.tells))
        self.checked_until = until

    def _weigh(self, words: Sequence[Word], after: float) -> list[Evidence]:
        return self._scales.weigh(words, after, spoken=self.ear is not None)

    def _make_firm(self, until: float) -> None:
        self._firm += [each for each in self._fresh if self._cursor < each.end <= until]
        self._fresh = [each for each in self._fresh if each.end > until]
        self._firm_until = max(self._firm_until, until)


def _echoes(words: Sequence[Word], prompt: str) -> bool:
    """Given little to hear, Whisper reads its prompt back."""
    prompted = set(re.findall(r"\w+", prompt.casefold()))
    heard = re.findall(r"\w+", " ".join(word.text for word in words).casefold())
    return 2 * sum(word in prompted for word in heard) > len(heard)


def _merged(quick: Sequence[Evidence], careful: Sequence[Evidence]) -> list[Evidence]:
    """Either hearing may tell a card, but a foul needs the careful one."""

    def named_in(hearing: Sequence[Evidence], like: Evidence) -> float:
        same = (
            each
            for each in hearing
            if each.card == like.card and abs(each.end - like.end) < SAME_PLACE_SECONDS
        )
        return max((each.names for each in same), default=0.0)

    confirmed = [
        replace(
            each,
            names=CAREFUL_SHARE * each.names + (1 - CAREFUL_SHARE) * named_in(quick, each) * (each.names > 0),
        )
        for each in careful
    ]
    return [*confirmed, *(replace(each, names=0.0) for each in quick)]
