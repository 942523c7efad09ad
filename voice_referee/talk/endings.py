"""Decides when someone has finished speaking to the referee."""

from collections.abc import Sequence
from itertools import pairwise

from voice_referee.hearing.words import Heard, Word
from voice_referee.talk.context import Context
from voice_referee.talk.parser import MOST_TOKENS, Parser
from voice_referee.talk.reading import Reading
from voice_referee.talk.requests import Requests
from voice_referee.talk.tokens import ends_sentence
from voice_referee.talk.wake import Wake, find_wake

# Seconds of silence that end a request.
AFTER_A_COMMAND = 0.6
WHEN_MORE_MAY_COME = 1.3
WHEN_MORE_MUST_COME = 4.0

WORDS_OF_STORY = 3
"""So many words after a command show that it is over."""
WORDS_TO_TELL = 6
"""A doubtful wake word holds the story back for no more words than this, unless they are a command."""
LONGEST_UNCLEAR = 14
"""More words than this in a sentence that is no command are taken for story."""


class Endings:
    def __init__(self, parser: Parser, requests: Requests, *, spoken: bool) -> None:
        self._parser = parser
        self._requests = requests
        self._spoken = spoken

    def whole_request(
        self, held: Sequence[Word], wake: Wake, heard: Heard, context: Context
    ) -> Sequence[Word] | None:
        """The words after the wake word, once it is plain that no more belong to them."""
        if wake.end > len(held):
            return None
        called, words = held[wake.end - 1], held[wake.end :][:MOST_TOKENS]
        following = find_wake(words, called, spoken=self._spoken)
        if following and following.clear:
            return words[: following.start]
        if not self._spoken:
            return words if words or not wake.clear else None
        for count, last in enumerate([called, *words]):
            silence = words[count].start - last.end if count < len(words) else silence_after(last, heard)
            if silence >= AFTER_A_COMMAND and silence >= self._patience(words[:count], wake, context):
                return words[:count]
        return words if self._story_goes_on(words, wake, context) else None

    def is_over(self, remark: Sequence[Word], heard: Heard, context: Context) -> bool:
        """Whether words that were said without the wake word have come to an end."""
        if not self._spoken:
            return True
        silence = silence_after(remark[-1], heard)
        if silence < AFTER_A_COMMAND and not ends_sentence(remark[-1]):
            return False
        reading = self._parser.read(remark, context, only=context.asked) if context.awaits_words else None
        return not (reading and reading.phrasing.is_list) or silence >= _wait_after(reading, context)

    def _patience(self, words: Sequence[Word], wake: Wake, context: Context) -> float:
        if not words:
            return WHEN_MORE_MUST_COME if wake.likely else WHEN_MORE_MAY_COME
        if request := self._requests.at_start_of(words, context):
            return _wait_after(request.reading, context)
        return WHEN_MORE_MAY_COME if wake.likely else AFTER_A_COMMAND

    def _story_goes_on(self, words: Sequence[Word], wake: Wake, context: Context) -> bool:
        if len(words) <= WORDS_OF_STORY:
            return False
        request = self._requests.at_start_of(words, context)
        if not request:
            return len(words) > (LONGEST_UNCLEAR if wake.likely else WORDS_TO_TELL)
        if request.reading.phrasing.is_list or len(words) == request.length:
            return len(words) == MOST_TOKENS
        return len(words) >= min(request.length + WORDS_OF_STORY, MOST_TOKENS)


def _wait_after(reading: Reading, context: Context) -> float:
    """People pause between the items of a list, and longer while they look at the next card."""
    if not reading.phrasing.is_list:
        return AFTER_A_COMMAND
    action = context.action(reading.command.name)
    wanted = sum(argument.least for argument in action.arguments) if action else 0
    return WHEN_MORE_MUST_COME if len(reading.fillings) < wanted else WHEN_MORE_MAY_COME


def runs_of(words: Sequence[Word]) -> list[Sequence[Word]]:
    """Spoken words, cut at their pauses."""
    cuts = [at for at in range(1, len(words)) if words[at].start - words[at - 1].end >= AFTER_A_COMMAND]
    return [words[start:end] for start, end in pairwise([0, *cuts, len(words)])]


def is_followed_by_pause(word: Word, heard: Heard) -> bool:
    return silence_after(word, heard) >= AFTER_A_COMMAND


def silence_after(word: Word, heard: Heard) -> float:
    if heard.tentative:
        return min(heard.tentative[0].start, heard.until) - word.end
    silence = heard.until - word.end
    return silence if heard.speaking else max(silence, AFTER_A_COMMAND)
