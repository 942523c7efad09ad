"""The evidence of one telling as it comes in, from the quick hearing and from listening again."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from voice_referee.hearing.clarity import GOOD, POOR
from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard, Word
from voice_referee.judging import thresholds
from voice_referee.judging.relistening import hear_again
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.judging.scoring.evidence_finder import EvidenceFinder
from voice_referee.judging.speakers.attribution import Speakers

# The evidence at a word can change with this many words after it, and needs this many before it.
WORDS_AFTER, WORDS_BEFORE = 6, 12
KEPT_WORDS = 300
CAREFUL_SHARE = 0.7
"""How much the second hearing counts, against the first, on whether a card was named."""
SAME_PLACE_SECONDS = 0.6
MARGIN_SECONDS = 0.25
SHORTEST_WORD_SECONDS = 0.05
UNCLEAR = 0.15
WORDS_FOR_TWO_CARDS = 12


class Timeline:
    def __init__(
        self, finder: EvidenceFinder, ear: Ear | None, terms: Sequence[str], speakers: Speakers
    ) -> None:
        self.ear = ear
        self.speakers = speakers
        self.heard = Heard()
        self.checked_until = -1.0
        """Up to here the evidence comes from both hearings."""
        self._lacks_care = False
        """Some of it was heard again by a stand-in for the careful model."""
        self.finder = finder
        self.terms = terms
        self._committed: deque[Word] = deque(maxlen=KEPT_WORDS)
        self._firm: list[Evidence] = []
        self._firm_until = -1.0
        self._fresh: list[Evidence] = []
        self._cursor = -1.0
        self._heard_again: deque[Word] = deque(maxlen=KEPT_WORDS)

    @property
    def words(self) -> list[Word]:
        return [*self._committed, *self.heard.tentative]

    @property
    def evidence(self) -> list[Evidence]:
        """All that lies after the cursor, in order."""
        return [each for each in (*self._firm, *self._fresh) if each.follows(self._cursor)]

    @property
    def astride(self) -> list[Evidence]:
        """What begins in the last told term and ends after it: that term again, heard otherwise."""
        later = (each for each in (*self._firm, *self._fresh) if each.end > self._cursor)
        return [replace(each, names=0.0) for each in later if not each.follows(self._cursor)]

    @property
    def cursor(self) -> float:
        """Where the last told term ended."""
        return self._cursor

    @property
    def is_trusted(self) -> bool:
        """Whether hearing is good enough for a ruling. If not, the table is asked."""
        return not self._lacks_care and self.heard.clarity >= POOR

    def is_unclear(self, since: float, until: float) -> bool:
        """Whether a term could hide in words that even the second hearing hardly made out."""
        said = len(self.heard_at_first(since, until))
        # From afar a term may be written as other words without a trace.
        is_room = self.heard.clarity < GOOD and said >= WORDS_FOR_TWO_CARDS and until < self.heard.until
        return is_room or any(map(_is_unclear, self.heard_again(since, until)))

    def heard_at_first(self, since: float, until: float) -> list[Word]:
        return self.speakers.without_calls([word for word in self.words if since < word.middle < until])

    def heard_again(self, since: float, until: float) -> list[Word]:
        return self.speakers.without_calls(
            [word for word in self._heard_again if since < word.middle < until]
        )

    def move_past(self, time: float) -> None:
        self._cursor = max(self._cursor, time)
        self.speakers.begin(time)
        self._firm = [each for each in self._firm if each.end > time]

    def add(self, heard: Heard) -> None:
        changed = heard.committed or heard.tentative != self.heard.tentative
        committed = [*self._committed, *heard.committed]
        self._committed.extend(heard.committed)
        self.speakers.locate([*heard.committed, *heard.tentative])
        self.speakers.learn(heard.committed)
        self.heard = heard
        if not changed:
            return
        self._forget_after(max((word.end for word in self.words[-1:]), default=-1.0) + 2 * MARGIN_SECONDS)
        first = max(0, sum(word.end <= self._firm_until for word in committed) - WORDS_BEFORE)
        self._fresh = self._weigh([*committed[first:], *heard.tentative], self._firm_until)
        if len(committed) > WORDS_AFTER:
            self._make_firm(committed[-WORDS_AFTER - 1].end)

    def listen_again(self, longest: float) -> None:
        """Hear the unchecked words after the cursor again, at most the last `longest` seconds of them."""
        words = self.words
        if self.ear is None or not words:
            return
        since = max(self._cursor, self.checked_until, words[-1].end - longest)
        end = until = min(self.heard.until, words[-1].end + 2 * MARGIN_SECONDS)
        if self.heard.speaking:
            # The last word may be cut off, and the words yet to come must all lie after the checked ones.
            until = max((word.end for word in words if word.end <= end - MARGIN_SECONDS), default=since)
        if until <= since or words[-1].end <= self.checked_until:
            return
        self._lacks_care |= not self.ear.is_careful
        again = hear_again(self.ear, words, since, end, self.terms)
        self._heard_again += [word for word in again if since < word.end <= until]
        # Two hearings time the same word differently, above all the last one, so its start decides.
        last = max((word.end for word in again if word.start < until - SHORTEST_WORD_SECONDS), default=since)
        careful = [
            replace(each, end=min(each.end, until)) for each in self._weigh(again, since) if each.end <= last
        ]
        quick = [each for each in self.evidence if since < each.end <= until]
        self._make_firm(until)
        outside = [each for each in self._firm if not since < each.end <= until]
        self._firm = sorted([*outside, *_merged(quick, careful)], key=lambda each: (each.end, -each.tells))
        self.checked_until = until

    def _weigh(self, words: Sequence[Word], after: float) -> list[Evidence]:
        said = self.speakers.without_calls([word for word in words if not word.sung])
        return self.speakers.reweighed(self.finder.weigh(said, after, spoken=self.ear is not None), said)

    def _forget_after(self, time: float) -> None:
        """Tentative words may be taken out of the story, when they prove to be a request."""
        if time < self._firm_until:
            self._firm = [each for each in self._firm if each.end <= time]
            self._firm_until, self.checked_until = time, min(self.checked_until, time)

    def _make_firm(self, until: float) -> None:
        self._firm += [each for each in self._fresh if self._cursor < each.end <= until]
        self._fresh = [each for each in self._fresh if each.end > until]
        self._firm_until = max(self._firm_until, until)


def _is_unclear(word: Word) -> bool:
    """A song may be the storyteller's own, and only the table knows."""
    return word.confidence < UNCLEAR or word.sung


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
    # A faint guess of the quick hearing is overruled.
    kept = (each for each in quick if not each.guessed or each.tells >= thresholds.PLAUSIBLE)
    return [*confirmed, *(replace(each, names=0.0) for each in kept)]
