"""Another player's words neither foul nor reveal. If it is unclear who spoke, the storyteller benefits."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

import numpy as np

from voice_referee.hearing.engine import Ear
from voice_referee.hearing.voices.likeness import FEWEST_SNIPPETS, likeness
from voice_referee.hearing.voices.prints import Cast, VoicePrint
from voice_referee.hearing.voices.snippets import Snippet, Vector, snippet_of
from voice_referee.hearing.words import Word
from voice_referee.judging import thresholds
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.judging.scoring.in_context import FOR_THE_TABLE
from voice_referee.judging.speakers.distance import Distance
from voice_referee.judging.speakers.heckling import Signs
from voice_referee.judging.speakers.phrases import Phrase, phrase_around

# Chances that another player spoke.
ASK_ABOUT_A_FOUL, NO_FOUL, NO_REVEAL = 0.25, 0.35, 0.6
STORY_WORDS, STORY_ASIDE = 4, 0.5
"""A phrase this long, and no likelier to be an aside, is a running sentence of the story."""
LONGEST_TERM_SECONDS = 0.7
STEP_SECONDS = 0.1
"""A word's times shift a little with each pass. Rounded to this, its snippet is seldom made again."""
RECENT_WORDS = 12


class Speakers:
    def __init__(self, ear: Ear | None, cast: Cast | None, *, begun: bool) -> None:
        """Until the story has `begun`, anyone may be talking, so nothing is learnt."""
        self._ear = ear
        self._cast = cast or Cast()
        self._since = -math.inf if begun else math.inf
        self._recent: deque[Word] = deque(maxlen=RECENT_WORDS)
        self._distance = Distance()
        self._snippet = lru_cache(maxsize=64)(self._new_snippet)

    def begin(self, time: float) -> None:
        self._since = min(self._since, time)

    def learn(self, committed: Sequence[Word]) -> None:
        words = [word for word in (*self._recent, *committed) if word.middle >= self._since and not word.sung]
        self._recent.extend(committed)
        # A helper may take the story over, so such a turn is not the storyteller's alone.
        if self._ear and committed and not self._cast.helper:
            self._cast.teller.learn(self._ear, words)

    def locate(self, words: Sequence[Word]) -> None:
        """A helper is far from the phone, and counts."""
        if not self._cast.helper:
            self._distance.note(words)

    def without_calls(self, words: Sequence[Word]) -> list[Word]:
        """Only a phone at the storyteller's mouth can show for sure that a word was someone else's."""
        return self._distance.without_calls(words)

    def reweighed(self, evidence: Sequence[Evidence], words: Sequence[Word]) -> list[Evidence]:
        """The `evidence` found in the `words`, without what other players gave."""
        if not self._ear:
            return list(evidence)
        signs = {each: found for each in evidence if (found := self.signs(each, words))}
        heckles = [found.phrase for found in signs.values() if self._cannot_reveal(found)]

        def reweigh(each: Evidence) -> Evidence:
            chance = signs[each].chance if each in signs else 0.0
            in_a_heckle = any(phrase.start < each.end <= phrase.end for phrase in heckles)
            if self._cannot_reveal(signs[each]) if each in signs else in_a_heckle:
                # It may have been a put-on voice after all, so the table is asked before the card is lost.
                return replace(each, tells=min(each.tells, FOR_THE_TABLE), names=0.0)
            if chance >= ASK_ABOUT_A_FOUL:
                return replace(each, names=min(each.names, thresholds.UNLISTED_NAMING) * (chance < NO_FOUL))
            return each

        return [reweigh(each) for each in evidence]

    def signs(self, term: Evidence, words: Sequence[Word]) -> Signs | None:
        """None for a term too faint to be worth the time, and where there is no sound to go by."""
        if term.tells < thresholds.PLAUSIBLE and term.names < thresholds.SUSPICION:
            return None
        start = max(term.start, term.end - LONGEST_TERM_SECONDS)
        if not (snippet := self._snippet(round(start / STEP_SECONDS), round(term.end / STEP_SECONDS))):
            return None
        phrase = phrase_around(term, words)
        strange = self._strangeness([snippet, *self._cast.teller.within(phrase.start, phrase.end)], phrase)
        is_punctuated = any(not word.text.islower() or not word.text[-1].isalnum() for word in words)
        is_far = self._distance.is_far([word for word in words if start <= word.middle <= term.end])
        return Signs(phrase, term.aside, strange[0], fmean(strange), is_punctuated, is_far)

    def _cannot_reveal(self, signs: Signs) -> bool:
        """A strange voice that carries the story on may be the storyteller's own pirate."""
        phrase = signs.phrase
        if phrase.length >= STORY_WORDS and signs.aside < STORY_ASIDE:
            return False
        if signs.is_far:
            return True
        if signs.chance < NO_REVEAL or signs.strange_phrase <= 0:
            return False
        allowed = (voice for voice in (self._cast.teller, self._cast.helper) if voice)
        return all(len(voice.outside(phrase.start, phrase.end)) >= FEWEST_SNIPPETS for voice in allowed)

    def _strangeness(self, snippets: Sequence[Snippet], phrase: Phrase) -> list[float]:
        """The log-odds that one of the others spoke, or someone who is not playing."""

        def like(voice: VoicePrint) -> Vector:
            return likeness(snippets, voice.outside(phrase.start, phrase.end))

        cast = self._cast
        own = np.max([like(voice) for voice in (cast.teller, cast.helper) if voice], axis=0)
        others = np.exp(np.vstack([np.zeros_like(own), *map(like, cast.others)])).mean(axis=0)
        return [float(each) for each in np.log(others) - own]

    def _new_snippet(self, first_step: int, last_step: int) -> Snippet | None:
        start, end = first_step * STEP_SECONDS, last_step * STEP_SECONDS
        return snippet_of(self._ear.audio(start, end)) if self._ear else None
