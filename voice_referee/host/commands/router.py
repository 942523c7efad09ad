"""Parts what is heard into story and commands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard, Word
from voice_referee.host.actions import Command
from voice_referee.host.commands.answers import answer_in
from voice_referee.host.commands.context import Context
from voice_referee.host.commands.endings import LONGEST_UNCLEAR, WHEN_MORE_MUST_COME, WORDS_TO_TELL, Endings
from voice_referee.host.commands.meaning import Embed
from voice_referee.host.commands.parser import MOST_TOKENS, Parser
from voice_referee.host.commands.phrasebook import Phrasebook
from voice_referee.host.commands.requests import Request, Requests, sentence_end
from voice_referee.host.commands.second_hearing import SecondHearing, answer_terms
from voice_referee.host.commands.tokens import as_heard, ends_clause
from voice_referee.host.commands.wake import WAKE_WORD, Wake, find_wake

__all__ = ["Context", "Router", "Unclear"]

ECHO = 0.5
"""Seconds within which a second request can only be the recogniser repeating itself."""


@dataclass(frozen=True)
class Unclear:
    """The referee was addressed and did not understand."""

    words: str


Routed = Heard | Command | Unclear


class Router:
    """Without an ear, words are typed: each Heard is a whole line, and times are not seconds."""

    def __init__(self, phrasebook: Phrasebook, embed: Embed, ear: Ear | None = None) -> None:
        self._parser = Parser(phrasebook, embed)
        self._spoken = ear is not None
        self._requests = Requests(self._parser, spoken=self._spoken)
        self._endings = Endings(self._parser, self._requests, spoken=self._spoken)
        self._again = SecondHearing(ear, self._parser, self._requests) if ear else None
        self._last_request_ended = -ECHO
        self._held: list[Word] = []
        self._before: Word | None = None
        self._answer: list[Word] = []
        self._asides: list[Word] = []
        self._until = 0.0

    def expected_terms(self, context: Context) -> list[str]:
        return list(dict.fromkeys([WAKE_WORD, *context.players, *answer_terms(context)]))

    def hear(self, heard: Heard, context: Context) -> list[Routed]:
        """Story and commands in the order spoken, always ending in a Heard. It may block on the ear."""
        self._held += heard.committed
        self._until = heard.until
        routed: list[Routed] = []
        story: list[Word] = []
        tentative = heard.tentative
        while wake := find_wake([*self._held, *tentative], self._before, spoken=self._spoken):
            if wake.start >= len(self._held):
                tentative = tentative[: wake.start - len(self._held)]
                break
            story += self._release(wake.start, context)
            wake = replace(wake, start=0, end=wake.end - wake.start)
            words = self._endings.whole_request(self._held, wake, heard, context)
            if words is None:
                self._answer.clear()
                return [*routed, Heard(tuple(story), (), heard.until, speaking=self._spoken)]
            result, length = self._settle(wake, words, context)
            if result is None:
                story += self._release(wake.end, context)
                continue
            if story:
                routed.append(Heard(tuple(story), (), self._held[0].start))
            if self._set_aside(wake.end + length):
                routed.append(result)
            story = []
        story += self._release(len(self._held), context)
        if not heard.speaking:
            self._before = None
        answer = self._answered(heard, context)
        rest = replace(heard, committed=tuple(story), tentative=tentative)
        return [*routed, rest, answer, replace(rest, committed=())] if answer else [*routed, rest]

    def finish(self, context: Context) -> list[Routed]:
        """The input has ended: wait for nothing more."""
        until = self._until
        routed = self.hear(Heard(until=until + WHEN_MORE_MUST_COME), context)
        return [*routed[:-1], replace(routed[-1], until=until)] if isinstance(routed[-1], Heard) else routed

    def take_asides(self) -> list[Word]:
        """The words that were addressed to the referee since the last call."""
        words, self._asides = self._asides, []
        return words

    def _release(self, count: int, context: Context) -> list[Word]:
        words, self._held = self._held[:count], self._held[count:]
        self._before = words[-1] if words else self._before
        self._answer = [*self._answer, *words][-MOST_TOKENS:] if context.asked else []
        return words

    def _set_aside(self, count: int) -> bool:
        """Take a request's words out of the story. False if they only repeat what was heard just before."""
        words, self._held = self._held[:count], self._held[count:]
        self._asides += words
        self._before, self._answer = None, []
        is_echo = self._spoken and words[-1].end < self._last_request_ended + ECHO
        called_again = self._held and count == 1 and self._held[0].start < words[0].end + WHEN_MORE_MUST_COME
        if called_again and find_wake(self._held[:1], None, spoken=self._spoken):
            return False
        self._last_request_ended = max(self._last_request_ended, words[-1].end)
        return not is_echo

    def _answered(self, heard: Heard, context: Context) -> Command | None:
        words = self._answer
        if not words or not self._endings.is_over(words, heard, context):
            return None
        self._answer = []
        return answer_in(words, context, self._parser, self._again)

    def _settle(
        self, wake: Wake, words: Sequence[Word], context: Context
    ) -> tuple[Command | Unclear | None, int]:
        """What the words after a wake word are, None being story, and how many of them belong to it."""
        call = self._held[: wake.end]
        request = self._requests.at_start_of(words, context) if words else None
        called = wake.clear
        is_worth_it = wake.clear or request or len(words) <= WORDS_TO_TELL
        if self._again and is_worth_it and not (request and request.reading.sure):
            called_again, second = self._again.request(call, words, context)
            called |= called_again
            request = _better(request, second) if called else request
        if request and (called or _speaks_for_itself(request, words)):
            return request.reading.command, request.length
        length = sentence_end(words)
        if called and length <= (LONGEST_UNCLEAR if ends_clause(call[-1]) else WORDS_TO_TELL):
            return Unclear(as_heard(words[:length])), length
        return None, 0


def _better(first: Request | None, second: Request | None) -> Request | None:
    """The stronger model spells unknown names better. Otherwise the better fit wins."""
    if not first or not second:
        return first or second
    return second if first.reading.has_unknown_names or second.reading.score >= first.reading.score else first


def _speaks_for_itself(request: Request, words: Sequence[Word]) -> bool:
    """After a doubtful wake word, only a plain command that is a whole sentence counts."""
    reading = request.reading
    said = len(reading.command.words.split())
    return reading.sure and (said >= sentence_end(words) or reading.phrasing.story_goes_on)
