"""Asks the stronger model when the quick words are not a sure match."""

from collections.abc import Sequence

from voice_referee.hearing.engine import Ear
from voice_referee.hearing.words import Word
from voice_referee.host.commands.context import Context
from voice_referee.host.commands.numbers import SMALL
from voice_referee.host.commands.parser import Parser
from voice_referee.host.commands.requests import Request, Requests
from voice_referee.host.commands.wake import WAKE_WORD, find_wake

MARGIN = 0.35
"""Seconds heard again on either side."""
MOST_EXAMPLES = 5


class SecondHearing:
    def __init__(self, ear: Ear, parser: Parser, requests: Requests) -> None:
        self._ear = ear
        self._parser = parser
        self._requests = requests

    def request(
        self, wake: Sequence[Word], words: Sequence[Word], context: Context
    ) -> tuple[bool, Request | None]:
        """Whether the wake word is heard clearly this time, and the request, its length counted in `words`."""
        terms = [WAKE_WORD, *context.players, *self._parser.key_words(context)]
        again = self._relisten([*wake, *words], terms, _prompt(context))
        called = find_wake(again, None, spoken=True)
        said = again[called.end :] if called else [word for word in again if _middle(word) > wake[-1].end]
        if (repeated := find_wake(said, None, spoken=True)) and repeated.clear:
            said = said[: repeated.start] or said[repeated.end :]
        request = self._requests.at_start_of(said, context) if said else None
        if request:
            story_follows = request.length < len(said)
            last = said[request.length - 1]
            length = sum(_middle(word) < last.end for word in words) if story_follows else len(words)
            request = Request(request.reading, length)
        return bool(called and called.clear), request

    def answer(self, words: Sequence[Word], context: Context) -> Sequence[Word]:
        terms = answer_terms(context)
        return self._relisten(words, terms, f"{', '.join(terms)}." if terms else "")

    def _relisten(self, words: Sequence[Word], terms: Sequence[str], prompt: str) -> Sequence[Word]:
        return self._ear.relisten(max(0.0, words[0].start - MARGIN), words[-1].end + MARGIN, terms, prompt)


def answer_terms(context: Context) -> list[str]:
    fields = {argument.field for action in context.actions if action.bare for argument in action.arguments}
    terms = [word for word in ("yes", "no") if word in context.asked]
    if "numbers" in fields:
        terms += [word for word, value in SMALL.items() if value < 10]
    return [*terms, *context.players] if "players" in fields else terms


def _prompt(context: Context) -> str:
    """Talk of the kind expected: the players' names, and a few of the commands on offer."""
    labels = [
        action.label for action in context.actions if not (action.minor or action.arguments or action.bare)
    ]
    names = [f"{', '.join(context.players)}."] if context.players else []
    examples = [
        f"{WAKE_WORD}, {label[:1].lower()}{label[1:]}." for label in labels[:MOST_EXAMPLES] or ["listen"]
    ]
    return " ".join([*names, *examples]).replace(", i ", ", I ")


def _middle(word: Word) -> float:
    return (word.start + word.end) / 2
