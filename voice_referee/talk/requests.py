"""Finds where a request ends and the story goes on."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice_referee.hearing.words import Word
from voice_referee.talk.context import Context
from voice_referee.talk.parser import Parser
from voice_referee.talk.reading import Reading
from voice_referee.talk.tokens import ends_clause, ends_sentence, plain
from voice_referee.talk.vocabulary import vocabulary
from voice_referee.talk.wake import BREATH

MOST_CUTS = 8
MOST_PREAMBLES = 2
LEAST_TO_OVERTURN = 0.75
LEAST_GAIN_OF_A_CLAUSE = 0.9
WORTH_MORE_WORDS = 0.3
"""A longer stretch is preferred only if its phrasing explains this much more."""


@dataclass(frozen=True)
class Request:
    reading: Reading
    length: int
    """How many of the words belong to it."""


class Requests:
    def __init__(self, parser: Parser, *, spoken: bool) -> None:
        self._parser = parser
        self._spoken = spoken

    def at_start_of(self, words: Sequence[Word], context: Context) -> Request | None:
        """The command that the words open with, perhaps after a preamble: "Come on, that counts"."""
        cuts = self._cuts(words)
        best = self._longest(words, 0, cuts, context)
        for start in cuts[:-1][:MOST_PREAMBLES]:
            if best and (best.reading.sure or start >= sentence_end(words)):
                break
            later = self._longest(words, start, [cut for cut in cuts if cut > start], context)
            if later and _outweighs_preamble(later.reading, best.reading if best else None):
                best = later
        if best and not best.reading.phrasing.story_goes_on:
            return Request(best.reading, sentence_end(words, best.length))
        return best

    def _longest(
        self, words: Sequence[Word], start: int, cuts: Sequence[int], context: Context
    ) -> Request | None:
        best: Request | None = None
        for cut in cuts:
            reading = self._parser.read(words[start:cut], context)
            if not reading or (best and not _says_more(reading, best.reading)):
                continue
            is_whole = cut == len(words) or ends_sentence(words[cut - 1])
            stands_alone = reading.sure and reading.gain >= LEAST_GAIN_OF_A_CLAUSE
            if is_whole or (stands_alone and not reading.phrasing.is_list):
                best = Request(reading, cut)
        return best

    def _cuts(self, words: Sequence[Word]) -> list[int]:
        cuts = [
            cut
            for cut in range(1, len(words))
            if ends_clause(words[cut - 1])
            or not vocabulary().story_links.isdisjoint(plain(words[cut].text))
            or (self._spoken and words[cut].start - words[cut - 1].end >= BREATH)
        ]
        whole_sentences = [cut for cut in cuts[MOST_CUTS:] if ends_sentence(words[cut - 1])][:1]
        return [*cuts[:MOST_CUTS], *whole_sentences, len(words)]


def _outweighs_preamble(later: Reading, whole: Reading | None) -> bool:
    # What goes before a list may be its first items, and before a number, whose number it is.
    if later.phrasing.is_list or later.command.numbers or later.gain < LEAST_GAIN_OF_A_CLAUSE:
        return False
    return not whole or (later.sure and later.gain > whole.gain - WORTH_MORE_WORDS)


def _says_more(longer: Reading, shorter: Reading) -> bool:
    overturns = shorter.sure and longer.command.name != shorter.command.name
    return longer.gain >= shorter.gain + WORTH_MORE_WORDS and (
        not overturns or longer.wording >= LEAST_TO_OVERTURN
    )


def sentence_end(words: Sequence[Word], at_least: int = 1) -> int:
    """How many words there are up to the end of the sentence that holds the first `at_least`."""
    ends = (count for count in range(max(at_least, 1), len(words)) if ends_sentence(words[count - 1]))
    return next(ends, len(words))
