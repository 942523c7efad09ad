"""Parts what is heard into story and commands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Heard, Word
from voice_referee.host.actions import Command
from voice_referee.host.commands.answers import answer_in, answer_terms
from voice_referee.host.commands.context import Context
from voice_referee.host.commands.meaning import Embed
from voice_referee.host.commands.parser import MOST_TOKENS, Parser, Reading
from voice_referee.host.commands.patterns import is_list
from voice_referee.host.commands.phrasebook import Phrasebook
from voice_referee.host.commands.requests import Request, Requests, sentence_end
from voice_referee.host.commands.tokens import as_heard, ends_clause, ends_sentence
from voice_referee.host.commands.wake import WAKE_WORD, Wake, find_wake

__all__ = ["Context", "Router", "Unclear"]

# Seconds of silence that end a request.
AFTER_A_COMMAND = 0.6
AFTER_MORE_TO_COME = 1.3
AFTER_THE_WAKE_WORD = 4.0

WORDS_OF_STORY = 3
"""So many words after a command show that it is over."""
WORDS_TO_TELL = 6
"""A doubtful wake word holds the story back for no more words than this, unless they look like a command."""
LONGEST_UNCLEAR = 14
"""More words than this in a sentence that is no command are taken for story."""


@dataclass(frozen=True)
class Unclear:
    """The referee was addressed and did not understand."""

    words: str


Routed = Heard | Command | Unclear


class Router:
    """Without an ear, words are typed: each Heard is a whole line, and times are not seconds."""

    def __init__(self, phrasebook: Phrasebook, embed: Embed, ear: Ear | None = None) -> None:
        self._parser = Parser(phrasebook, embed)
        self._requests = Requests(self._parser, ear)
        self._spoken = ear is not None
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
            settled = self._settle(wake, heard, context) if wake.end <= len(self._held) else None
            if settled is None:
                self._answer.clear()
                return [*routed, Heard(tuple(story), (), heard.until, speaking=self._spoken)]
            result, length = settled
            if result is None:
                story += self._release(length, context)
                continue
            routed += [Heard(tuple(story), (), self._held[0].start), result] if story else [result]
            self._asides += self._held[:length]
            del self._held[:length]
            story, self._before, self._answer = [], None, []
        story += self._release(len(self._held), context)
        if not heard.speaking:
            self._before = None
        answer = self._answered(heard, context)
        rest = replace(heard, committed=tuple(story), tentative=tentative)
        return [*routed, rest, answer, replace(rest, committed=())] if answer else [*routed, rest]

    def finish(self, context: Context) -> list[Routed]:
        """The input has ended: wait for nothing more."""
        until = self._until
        routed = self.hear(Heard(until=until + AFTER_THE_WAKE_WORD), context)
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

    def _answered(self, heard: Heard, context: Context) -> Command | None:
        words = self._answer
        if not words or not self._answer_is_over(words, heard, context):
            return None
        self._answer = []
        return answer_in(words, context, self._parser, self._requests)

    def _settle(
        self, wake: Wake, heard: Heard, context: Context
    ) -> tuple[Command | Unclear | None, int] | None:
        """What the held words were and how many belong to it (None for story), or None while more may come."""
        words = self._whole_request(wake, heard, context)
        if words is None:
            return None
        addressed = self._held[: wake.end + len(words)]
        request = self._requests.at_start_of(words, context) if words else None
        called = wake.clear
        if (
            self._spoken
            and not (request and request.reading.sure)
            and (wake.clear or request or len(words) < WORDS_TO_TELL)
        ):
            called_again, second = self._requests.heard_again(addressed, wake, context)
            called |= called_again
            if second and (
                not request
                or request.reading.has_unknown_names
                or second.reading.score >= request.reading.score
            ):
                request = second
        if request and (called or _speaks_for_itself(request, words)):
            return request.reading.command, wake.end + request.length
        length = sentence_end(words)
        most = LONGEST_UNCLEAR if ends_clause(addressed[wake.end - 1]) else WORDS_TO_TELL
        if called and length <= most:
            return Unclear(as_heard(words[:length])), wake.end + length
        return None, wake.end

    def _whole_request(self, wake: Wake, heard: Heard, context: Context) -> list[Word] | None:
        """The words after the wake word, once it is plain that no more belong to them."""
        words = self._held[wake.end :][:MOST_TOKENS]
        following = find_wake(words, self._held[wake.end - 1], spoken=self._spoken)
        if following and following.clear:
            return words[: following.start]
        if not self._spoken:
            return words if words or not wake.clear else None
        if len(words) == MOST_TOKENS:
            return words
        for count, last in enumerate([self._held[wake.end - 1], *words]):
            silence = words[count].start - last.end if count < len(words) else _silence_after(last, heard)
            if silence >= AFTER_A_COMMAND and silence >= self._patience(words[:count], wake.clear, context):
                return words[:count]
        if len(words) <= WORDS_OF_STORY:
            return None
        request = self._requests.at_start_of(words, context)
        if request:
            goes_on = len(words) - request.length >= WORDS_OF_STORY and not is_list(
                request.reading.phrasing.pattern
            )
        else:
            goes_on = len(words) >= (LONGEST_UNCLEAR + 1 if wake.clear else WORDS_TO_TELL)
        return words if goes_on else None

    def _answer_is_over(self, words: Sequence[Word], heard: Heard, context: Context) -> bool:
        if not self._spoken:
            return True
        silence = _silence_after(words[-1], heard)
        if silence < AFTER_A_COMMAND and not ends_sentence(words[-1]):
            return False
        reading = self._parser.read(words, context, only=context.asked)
        return silence >= (
            _wait_after(reading, context) if reading and is_list(reading.phrasing.pattern) else 0
        )

    def _patience(self, words: Sequence[Word], clear: bool, context: Context) -> float:
        if not words:
            return AFTER_THE_WAKE_WORD if clear else AFTER_MORE_TO_COME
        request = self._requests.at_start_of(words, context)
        if request:
            return _wait_after(request.reading, context)
        return AFTER_MORE_TO_COME if clear else AFTER_A_COMMAND


def _wait_after(reading: Reading, context: Context) -> float:
    """People pause between the items of a list, and longer while they look at the next card."""
    if not is_list(reading.phrasing.pattern):
        return AFTER_A_COMMAND
    action = context.action(reading.command.name)
    wanted = sum(argument.least for argument in action.arguments) if action else 0
    return AFTER_THE_WAKE_WORD if len(reading.fillings) < wanted else AFTER_MORE_TO_COME


def _silence_after(word: Word, heard: Heard) -> float:
    if heard.tentative:
        return heard.tentative[0].start - word.end
    silence = heard.until - word.end
    return silence if heard.speaking else max(silence, AFTER_A_COMMAND)


def _speaks_for_itself(request: Request, words: Sequence[Word]) -> bool:
    """After a doubtful wake word, only a plain command that is a whole sentence counts."""
    reading = request.reading
    said = len(reading.command.words.split())
    return reading.sure and (said >= sentence_end(words) or reading.phrasing.story_goes_on)
