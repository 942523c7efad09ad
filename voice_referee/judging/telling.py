"""Judging one retelling: reveal at once, and call a foul only after looking and listening again."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from voice_referee.cards.model import Card
from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard
from voice_referee.judging import thresholds
from voice_referee.judging.evidence import Evidence
from voice_referee.judging.excuses import takes_back
from voice_referee.judging.expecting import expected_terms
from voice_referee.judging.findings import Finding, Foul, MistakeKind, Reveal
from voice_referee.judging.hindsight import is_close, readings
from voice_referee.judging.matcher import Matcher
from voice_referee.judging.offences import first_offence
from voice_referee.judging.opening import end_of_opening, start_of_sentence
from voice_referee.judging.timeline import Timeline
from voice_referee.judging.voices import is_other_voice

# In seconds.
AFTER_OFFENCE = 0.6
"""Speech to wait for before listening again to a suspect word, which may go on ("cat-apult")."""
TO_TAKE_BACK = 1.3
"""Time for "no, wait". It passes while the referee listens again."""
WAITING_PAUSE = 1.5
"""A storyteller who is silent this long may be waiting for a card that did not flip."""
LOOK_BACK = 11.0
LAST_LOOK_BACK = 34.0


class Telling:
    def __init__(
        self,
        matcher: Matcher,
        pile: Sequence[Card],
        removed: Sequence[Card] = (),
        *,
        told: Sequence[Card] = (),
        accepted: Mapping[str, Sequence[str]] | None = None,
        ear: Ear | None = None,
        calls_fouls: bool = True,
        manual: bool = False,
        await_opening: bool = False,
    ) -> None:
        """`pile` holds the cards still to tell, and `accepted` the terms that have revealed a card before."""
        self.started = not await_opening
        self._due = [card.id for card in pile]
        self._removed = {card.id for card in removed}
        self._calls_fouls = calls_fouls
        self._manual = manual
        self._terms = expected_terms([*pile, *removed], accepted)
        scales = matcher.scales([*pile, *removed, *told], accepted)
        self._timeline = Timeline(scales, ear, self._terms, [*pile, *removed])
        self._told: list[Evidence] = []
        self._excused_until = -1.0
        self._last_pause = -1.0
        self._ended = False
        self._foul: Foul | None = None
        self._if_let_off: tuple[Evidence, ...] = ()

    @property
    def is_told(self) -> bool:
        return not self._due

    def expected_terms(self) -> list[str]:
        return self._terms

    def hear(self, heard: Heard) -> list[Finding]:
        self._timeline.add(heard)
        if not self.started:
            self._await_opening()
        findings = self._judge() if self.started else []
        if self.started and self._is_waiting():
            self._timeline.listen_again(LOOK_BACK)
            findings += self._judge()
        return findings

    def finish(self) -> list[Finding]:
        """No more words will come in time. Unless all was told, this ends in a foul."""
        self._ended = True
        self._timeline.add(Heard(self._timeline.heard.tentative, until=self._timeline.heard.until))
        findings = self._judge() if self.started else []
        if self._is_open and self.started:
            self._timeline.listen_again(LAST_LOOK_BACK)
            findings += self._judge()
        if self._is_open:
            evidence = self._timeline.evidence if self.started and not self._manual else []
            findings += self._look_back(evidence, self._due, MistakeKind.FORGOTTEN, None)
        return findings

    def ask_reveal(self) -> Finding:
        """The storyteller asks for the due card, so the last words are judged against it."""
        self.started = True
        if not self._first_telling():
            self._timeline.listen_again(LOOK_BACK)
        fitting = [each for each in self._timeline.evidence if each.card == self._due[0]]
        best = max(fitting, key=lambda each: each.tells, default=None)
        if best and best.tells >= thresholds.ON_REQUEST:
            return self._reveal(best)
        words = [word for word in self._timeline.words if word.end > self._timeline.cursor + 1]
        kind = MistakeKind.EARLY_REVEAL if self._manual and not words else MistakeKind.WRONG_TERM
        term = " ".join(word.text for word in words[-4:]).strip(".,!?")
        self._foul = Foul(kind, self._due[0], term, self._timeline.heard.until, doubt=bool(words))
        return self._foul

    def let_off(self) -> list[Finding]:
        """Go on from the last foul as if it had been no foul, with the words already heard."""
        assert self._foul is not None
        self._excused_until, self._foul = self._foul.at, None
        return [*map(self._reveal, self._if_let_off), *self._judge()]

    @property
    def _is_open(self) -> bool:
        return bool(self._due) and self._foul is None

    def _await_opening(self) -> None:
        timeline = self._timeline
        begins = [end_of_opening(timeline.words)]
        if first := self._first_telling():
            begins.append(start_of_sentence(timeline.words, first.start, self._last_pause))
        if known := [time for time in begins if time is not None]:
            self.started = True
            timeline.move_past(min(known))
        elif not timeline.heard.speaking and timeline.words:
            self._last_pause = timeline.words[-1].end

    def _is_waiting(self) -> bool:
        timeline = self._timeline
        if not self._is_open or timeline.heard.speaking or not (words := timeline.words):
            return False
        unchecked = words[-1].start > max(timeline.cursor, timeline.checked_until)
        return unchecked and timeline.heard.until - words[-1].end >= WAITING_PAUSE

    def _judge(self) -> list[Finding]:
        findings: list[Finding] = []
        timeline = self._timeline
        while self._is_open:
            telling = None if self._manual else self._first_telling()
            offence = self._first_offence()
            if offence is None or (telling and telling.end <= offence.end):
                if telling is None:
                    break
                findings.append(self._challenge(telling) if telling.fishing else self._reveal(telling))
            elif timeline.ear is None or offence.end <= timeline.checked_until:
                if timeline.ear and not self._ended and timeline.heard.until < offence.end + TO_TAKE_BACK:
                    break
                findings += self._rule_on(offence)
            elif timeline.heard.speaking and timeline.heard.until < offence.end + AFTER_OFFENCE:
                break
            else:
                timeline.listen_again(LOOK_BACK)
                if offence.end > timeline.checked_until:
                    break
        return findings

    def _first_telling(self) -> Evidence | None:
        due = (each for each in self._timeline.evidence if each.card == self._due[0])
        return next((each for each in due if each.tells >= thresholds.REVEAL), None)

    def _first_offence(self) -> Evidence | None:
        timeline = self._timeline
        evidence = [
            each
            for each in timeline.evidence
            if each.end > self._excused_until and not any(map(each.is_part_of, self._told[-1:]))
        ]
        checked_until = timeline.checked_until if timeline.ear else math.inf
        return first_offence(evidence, self._due, self._removed, checked_until)

    def _rule_on(self, offence: Evidence) -> list[Finding]:
        before = [
            each
            for each in self._timeline.evidence
            if each.end < offence.end and not offence.is_part_of(each)
        ]
        if self._manual:
            if any(each.card == self._due[0] and each.tells >= thresholds.PLAUSIBLE for each in before):
                is_removed = offence.card in self._removed
                kind = MistakeKind.REMOVED_CARD if is_removed else MistakeKind.LATE_REVEAL
                return self._look_back([], self._due[:1], kind, offence)
            before = []
        if offence.card in self._removed:
            return self._look_back(before, self._due, MistakeKind.REMOVED_CARD, offence)
        return self._look_back(
            before, self._due[: self._due.index(offence.card)], MistakeKind.OUT_OF_ORDER, offence
        )

    def _look_back(
        self,
        evidence: Sequence[Evidence],
        skipped: Sequence[str],
        kind: MistakeKind,
        offence: Evidence | None,
    ) -> list[Finding]:
        """Reveal those of the `skipped` cards that were told after all, and call the foul if one is left."""
        can_clear = kind is not MistakeKind.REMOVED_CARD
        end = offence.start if offence else self._timeline.heard.until
        ranked = readings(evidence, list(skipped), can_clear)
        cleared = len(ranked[0].told) == len(skipped)
        if cleared and not (can_clear and is_close(ranked) and self._calls_fouls):
            return [*map(self._reveal, ranked[0].told)]
        # With a near tie, only the cards that both readings hold are revealed before the table is asked.
        sure = min(len(reading.told) for reading in ranked[: 1 + (cleared and is_close(ranked))])
        findings: list[Finding] = [*map(self._reveal, ranked[0].told[:sure])]
        self._if_let_off = ranked[0].told[sure:]
        if offence and not self._calls_fouls:
            self._excused_until = offence.end
            return findings
        doubt = is_close(ranked) or (can_clear and self._timeline.is_unclear(end))
        foul = Foul(kind, self._due[0], "", end, doubt, not cleared, self._closest(evidence))
        self._foul = self._with_offence(foul, offence) if offence else foul
        return [*findings, self._foul]

    def _with_offence(self, foul: Foul, offence: Evidence) -> Foul:
        ear, words = self._timeline.ear, self._timeline.words
        middle = (offence.start + offence.end) / 2
        taken_back = takes_back(
            [word for word in words if word.start > middle and word.end > offence.end + 0.1]
        )
        other_voice = ear is not None and is_other_voice(ear, words[0].start, offence.start, offence.end)
        return replace(
            foul,
            term=offence.term,
            # If the skipped cards were told after all, the term is the next card's and still counts.
            at=offence.end if foul.likely else offence.start,
            doubt=foul.doubt or taken_back or other_voice or offence.names < thresholds.SURE_NAMING,
            likely=foul.likely and not taken_back,
        )

    def _closest(self, evidence: Sequence[Evidence]) -> str:
        fitting = (
            each for each in evidence if each.card == self._due[0] and each.end > self._timeline.cursor
        )
        best = max(fitting, key=lambda each: each.tells, default=None)
        return best.term if best and best.tells >= thresholds.REMOTE else ""

    def _challenge(self, guess: Evidence) -> Finding:
        if not self._calls_fouls or guess.end <= self._excused_until:
            return self._reveal(guess)
        self._if_let_off = ()
        self._foul = Foul(MistakeKind.WRONG_TERM, guess.card, guess.term, guess.end, doubt=True)
        return self._foul

    def _reveal(self, told: Evidence) -> Reveal:
        self._due.pop(0)
        self._told.append(told)
        self._timeline.move_past(told.end)
        return Reveal(told.card, told.term, told.end, told.figurative)
