"""Hears a wish to stop, and in a break the wish to go on. Neither needs the wake word."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from voice_referee.hearing.words import Heard, Word
from voice_referee.rules.actions import Command
from voice_referee.talk.context import Context
from voice_referee.talk.endings import is_followed_by_pause, runs_of
from voice_referee.talk.meaning import Embed
from voice_referee.talk.tokens import as_heard, ends_sentence
from voice_referee.talk.utterances import Addressed, MaybeBreak, Utterance
from voice_referee.talk.wishes import (
    LIKELY_WISH,
    LONGEST_WISH,
    SURE_RETURN,
    sure_wish,
    wish_to_go_on,
    wish_to_stop,
)

SAME_THOUGHT = 2.0
"""Seconds of silence that a wish may span: "Hang on. That's the door."."""


class Breaks:
    """Story passes at once. Only words that already sound like a wish to stop wait for their end."""

    def __init__(self, embed: Embed, *, spoken: bool) -> None:
        self.held: list[Word] = []
        self._embed = embed
        self._spoken = spoken
        self._said: list[Word] = []
        """The latest words, which end with the held ones."""
        self._unweighed = False

    def hear(self, heard: Heard, context: Context) -> list[Utterance]:
        if not (context.paused or context.action("pause")):
            return [replace(heard, committed=(*self._take(), *heard.committed))]
        runs = runs_of(heard.committed) if self._spoken else [heard.committed]
        pieces: list[Utterance] = []
        story: list[Word] = []
        for run in runs:
            if run and self._said and (not self._spoken or run[0].start - self._said[-1].end > SAME_THOUGHT):
                story += self._take()
                self._said = []
            self._said = [*self._said[-2 * LONGEST_WISH :], *run]
            self.held += run
            self._unweighed |= bool(run)
            if not self._unweighed:
                continue
            is_over = not self._spoken or run is not runs[-1] or is_followed_by_pause(self._said[-1], heard)
            self._unweighed = not is_over
            find = self._end_of_break if context.paused else self._start_of_break
            if found := find(is_over=is_over):
                before, wish, after = found
                pieces += [Heard((*story, *before), (), wish.begun, self._spoken), wish]
                story = after
            elif is_over:
                story += self._take()
        passing, tentative = self._let_pass(heard.tentative, context)
        return [*pieces, replace(heard, committed=(*story, *passing), tentative=tentative)]

    def instead_of_unclear(self, words: Sequence[Word], context: Context) -> Command | None:
        """With the wake word, a likely wish is enough."""
        if context.paused:
            name, chance = "resume", wish_to_go_on(words, self._embed)
        else:
            name, chance = "pause", wish_to_stop(words, self._embed).chance
        is_meant = chance >= LIKELY_WISH and context.action(name)
        return Command(name=name, words=as_heard(words)) if is_meant else None

    def _start_of_break(self, *, is_over: bool) -> tuple[list[Word], Addressed, list[Word]] | None:
        """At a noisy table no pause may come, so the end of a sentence will do."""
        ends = [at + 1 for at, word in enumerate(self._said) if ends_sentence(word) and word in self.held]
        words = self._said if is_over else self._said[: max(ends, default=0)]
        wish = wish_to_stop(words, self._embed)
        if wish.chance >= sure_wish():
            return self._command("pause", words[wish.start :])
        if wish.chance >= LIKELY_WISH and is_over:
            return self._take(), Addressed(MaybeBreak(), words[-1].end), []
        return None

    def _end_of_break(self, *, is_over: bool) -> tuple[list[Word], Addressed, list[Word]] | None:
        said = self._said
        cuts = [0, *(at + 1 for at, word in enumerate(said) if ends_sentence(word))]
        cuts += [len(said)] if is_over and cuts[-1] < len(said) else []
        for start, end in pairwise(cuts):
            is_news = end == len(said) or said[end - 1] in self.held
            if is_news and wish_to_go_on(said[start:end], self._embed) >= SURE_RETURN:
                return self._command("resume", said[start:end])
        return None

    def _command(self, name: str, words: Sequence[Word]) -> tuple[list[Word], Addressed, list[Word]]:
        """With the held words before and after it."""
        held, start, end = self._take(), words[0].start, words[-1].end
        self._said, self._unweighed = [], False
        command = Addressed(Command(name=name, words=as_heard(words)), start, end)
        return [w for w in held if w.start < start], command, [w for w in held if w.start > words[-1].start]

    def _let_pass(self, tentative: tuple[Word, ...], context: Context) -> tuple[list[Word], tuple[Word, ...]]:
        held = self._take()
        if context.paused or not (held or tentative):
            return held, tentative
        words = [*(self._said if self._unweighed else ()), *tentative]
        wish = wish_to_stop(words, self._embed)
        if wish.chance < LIKELY_WISH:
            return held, tentative
        start = words[wish.start].start
        self.held = [word for word in held if word.start >= start]
        return held[: len(held) - len(self.held)], tuple(word for word in tentative if word.start < start)

    def _take(self) -> list[Word]:
        words, self.held = self.held, []
        return words
