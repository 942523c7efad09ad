"""Gives the story words of the current stretch to its listener, and its findings to the script."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from voice_referee.hearing.words import Heard, Word
from voice_referee.host.script import Listener, Stretch
from voice_referee.host.story.book import Teller
from voice_referee.host.story.captions import Captions
from voice_referee.host.story.transcript import Transcript
from voice_referee.host.timing.agenda import Agenda, Task
from voice_referee.talk.asides import StoryEar

if TYPE_CHECKING:
    from voice_referee.judging.scoring.matcher import Matcher

ResultT = TypeVar("ResultT")


@dataclass
class _Post:
    """A listener's time on duty. The findings of one that has been relieved are stale."""

    since: float
    listener: Listener[object] | None = None
    """Set and used in the judging worker alone."""


class Listening:
    def __init__(
        self,
        agenda: Agenda,
        matcher: "Callable[[], Matcher]",
        ear: StoryEar | None,
        transcript: Transcript,
        act: Callable[[Task], None],
    ) -> None:
        """`act` carries out what a finding leads to."""
        self.captions = Captions()
        self.transcript = transcript
        self._agenda = agenda
        self._matcher = matcher
        self._ear = ear
        self._act = act
        self._post: _Post | None = None
        self._teller: Teller | None = None
        self._stretch: Stretch[Any] | None = None
        self._again_since: float | None = None
        self._last = Heard()
        self._reached = 0.0
        """The end of the latest word, committed or not."""

    @property
    def is_judging(self) -> bool:
        return self._post is not None

    def follow(self, teller: Teller | None, stretch: Stretch[Any] | None, *, suspended: bool) -> None:
        before, self._teller, self._stretch = self._teller, teller, stretch
        if before != teller:
            self._post = None
            if not (before and teller and stretch and stretch.begun and before.player == teller.player):
                self.clear_captions()
        self.transcript.follow(teller, stretch)
        since, self._again_since = self._again_since, None
        if suspended or not (stretch and (make := stretch.listener)):
            self._post = None
        elif not self._post:
            self._post = post = _Post(self._reached if since is None else since)
            ear = self._ear and replace(self._ear, since=post.since)
            self._agenda.work(lambda: setattr(post, "listener", make(self._matcher(), ear)))
            if since is not None and self.transcript.take:
                self._judge(replace(self._last, committed=tuple(self.transcript.take.words)))

    def again(self, since: float | None = None) -> None:
        self._post, self._again_since = None, since

    def clear_captions(self) -> None:
        self.captions.clear(self._reached)

    def hear(self, heard: Heard) -> None:
        self._last = heard
        self._reached = max([self._reached, *(word.end for word in (*heard.committed, *heard.tentative))])
        self.captions.hear(heard)
        self.transcript.hear(heard, judged=self._post is not None)
        self._judge(heard)

    def close(self, rest: Heard | None) -> None:
        """`rest` is what there was no time to judge."""
        if rest:
            self.transcript.hear(rest, judged=self._post is not None)
        self.transcript.close()

    def consult(
        self, job: Callable[[Listener[object] | None], ResultT], then: Callable[[ResultT], None]
    ) -> None:
        post = self._post
        self._agenda.work(lambda: job(post.listener if post else None), then)

    def _judge(self, heard: Heard) -> None:
        if not (post := self._post):
            return

        def new(words: Sequence[Word]) -> tuple[Word, ...]:
            return tuple(word for word in words if word.middle >= post.since)

        def deliver(findings: Sequence[object]) -> None:
            for finding in findings:
                if self._post is post and self._stretch:
                    self._act(partial(self._stretch.found, finding))

        story = replace(heard, committed=new(heard.committed), tentative=new(heard.tentative))
        self._agenda.work(lambda: post.listener.hear(story) if post.listener else (), deliver)
