"""Answers to the referee's own questions, which need no wake word."""

from collections.abc import Sequence

from voice_referee.hearing.words import Word
from voice_referee.host.actions import Command
from voice_referee.host.commands.context import Context
from voice_referee.host.commands.numbers import SMALL
from voice_referee.host.commands.parser import Parser, Reading
from voice_referee.host.commands.requests import Requests
from voice_referee.host.commands.slots import LIKELY_NAME

LEAST_COVERAGE = 0.85
"""Table talk is full of yes and no, so an answer has to be nearly all that was said."""
LEAST_WORDING = 0.7
MOST_WORDS_TO_HEAR_AGAIN = 4


def answer_in(words: Sequence[Word], context: Context, parser: Parser, requests: Requests) -> Command | None:
    reading = _answer(words, context, parser)
    if not (reading and reading.sure) and (reading or len(words) <= MOST_WORDS_TO_HEAR_AGAIN):
        again = requests.relisten(words, context, answer_terms(context))
        reading = _answer(again, context, parser) or reading
    return reading.command if reading else None


def answer_terms(context: Context) -> list[str]:
    fields = {argument.field for action in context.actions if action.bare for argument in action.arguments}
    terms = [word for word in ("yes", "no") if word in context.asked]
    if "numbers" in fields:
        terms += [word for word, value in SMALL.items() if value < 10]
    return [*terms, *context.players] if "players" in fields else terms


def _answer(words: Sequence[Word], context: Context, parser: Parser) -> Reading | None:
    reading = parser.read(words, context, only=context.asked)
    if not reading or reading.coverage < LEAST_COVERAGE or reading.wording < LEAST_WORDING:
        return None
    unknown = [match for match in reading.fillings if match.unknown]
    is_a_list = len(reading.fillings) > 1 and all(match.credit >= LIKELY_NAME for match in unknown)
    return reading if not unknown or is_a_list else None
