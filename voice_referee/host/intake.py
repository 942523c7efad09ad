"""Sorts what is heard or typed into story, commands and the referee's own voice."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from voice_referee.hearing.engine import Engine
from voice_referee.hearing.words import Heard, Word, typed_words
from voice_referee.host.asides import Asides
from voice_referee.host.outputs import Refused
from voice_referee.host.referee import TableReferee
from voice_referee.host.registry import spoken_names
from voice_referee.host.timing.agenda import Agenda, Task
from voice_referee.rules.actions import Command
from voice_referee.talk.phrasebook import load_phrasebook
from voice_referee.talk.router import Context, Routed, Router, Unclear

if TYPE_CHECKING:
    from voice_referee.judging.scoring.matcher import Matcher

SENTENCE_GAP = 0.8
"""Seconds without a word after which a voice that goes on is the room's, not the speaker's."""
LONGEST_UNSETTLED = 6.0
LONGEST_LINE = 10_000
WAIT_LINE = re.compile(r"(?:\.\.\.|…)\s*(\d{1,4}(?:\.\d+)?)?")


class Intake:
    def __init__(
        self, referee: TableReferee, agenda: Agenda, asides: Asides, matcher: "Matcher", engine: Engine | None
    ) -> None:
        self.talking = False
        self.reached: float | None = None
        """The time on the host's clock up to which all audio is judged. None while there is no audio."""
        self._referee = referee
        self._agenda = agenda
        self._asides = asides
        self._engine = engine
        phrasebook = load_phrasebook("table", *referee.script.phrasebooks, game=spoken_names())
        self._typed = Router(phrasebook, embed=matcher.embed, ear=None)
        self._spoken = Router(phrasebook, embed=matcher.embed, ear=engine)
        self._until = 0.0
        self._offset = 0.0
        self._last_word = 0.0
        self._unsorted: list[Word] = []
        """Spoken words that the router is still holding."""
        self._expected: Sequence[str] = ()

    def hear(self, heard: Heard, offset: float) -> None:
        heard, self._offset = self._asides.taken_from(heard), offset
        self._until = max(self._until, heard.until)
        if words := (*heard.committed, *heard.tentative):
            self._last_word = words[-1].end
            self._referee.timers.break_silence()
        talking = heard.speaking and heard.until - self._last_word < SENTENCE_GAP
        if talking:
            self._set_talking(True)

        def done() -> None:
            # Words that are not settled yet may still be a term or a command that came in time.
            unsettled = [word.start for word in (*self._unsorted, *heard.tentative)]
            self.reached = max(min([heard.until, *unsettled]), heard.until - LONGEST_UNSETTLED) + offset
            self._set_talking(talking)

        self._unsorted += heard.committed
        self._route(partial(self._spoken.hear, heard, self._context()), done)

    def finish(self) -> None:
        self.reached = None
        if self._engine:
            self._route(partial(self._spoken.finish, self._context()))

    def type(self, line: str, revision: int) -> None:
        if wait := WAIT_LINE.fullmatch(line.strip()):
            if wait[1]:
                self.wait(float(wait[1]))
            else:
                self._wait_for_news(self._referee.published)
        elif len(line) > LONGEST_LINE:
            self._referee.say(f"That line is over {LONGEST_LINE} characters long.", sound="refused")
        elif words := self._timed(typed_words(line)):
            self._referee.listening.captions.age(math.inf)
            self._referee.timers.break_silence()
            heard = Heard(committed=words, until=self._until)
            self._route(partial(self._typed.hear, heard, self._context(typed=True)), typed_on=revision)

    def wait(self, seconds: float) -> None:
        """Let time pass at once, from one timer to the next."""
        timers = self._referee.timers
        step = timers.until_next()
        passing = seconds if step is None else min(step, seconds)
        timers.run(passing)
        self._referee.listening.captions.age(passing)
        self._referee.backlog.wait(passing)
        if step is not None and (timer := timers.take_due()):
            self._referee.act(timer.then)
            self._agenda.do_next(partial(self.wait, seconds - passing))

    def _wait_for_news(self, published: int) -> None:
        seconds = self._referee.timers.until_next()
        if seconds is not None and self._referee.published == published:
            self._agenda.do_next(partial(self.wait, seconds), partial(self._wait_for_news, published))

    def end_brief_waits(self) -> None:
        if (seconds := self._referee.timers.until_next(brief=True)) is not None:
            self._agenda.do_next(partial(self.wait, seconds), self.end_brief_waits)

    def expect(self) -> None:
        """Tell the engine which words matter now."""
        if not (engine := self._engine):
            return
        context = self._context()

        def job(_: "Matcher", listener: Any) -> None:
            terms = [*self._spoken.expected_terms(context), *(listener.expected_terms() if listener else ())]
            if terms != self._expected:
                self._expected = terms
                engine.expect(terms)

        self._referee.listening.consult(job, lambda _: None)

    def _route(self, sort: Callable[[], Sequence[Routed]], *last: Task, typed_on: int | None = None) -> None:
        """`typed_on` is the revision on which a typed line was entered."""
        typed = typed_on is not None

        def deliver(pieces: Sequence[Routed]) -> None:
            if not typed:
                self._set_commands_aside(pieces)
            starts = iter((self._typed if typed else self._spoken).take_starts())
            tasks: list[Task] = []
            answers = {action.name for action in self._referee.actions if action.bare}
            is_answer = any(isinstance(piece, Command) and piece.name in answers for piece in pieces)
            for piece in pieces:
                if not isinstance(piece, Heard):
                    said_on = self._referee.revisions.at(next(starts) + self._offset)
                    tasks.append(partial(self._command, piece, said_on if typed_on is None else typed_on))
                elif not typed:
                    tasks.append(partial(self._referee.listening.hear, piece))
                elif piece.committed and not (is_answer or self._referee.holder):
                    tasks += [self.end_brief_waits, partial(self._referee.listening.hear, piece)]
            self._agenda.do_next(*tasks, *last)

        self._agenda.work(sort, deliver)

    def _set_commands_aside(self, pieces: Sequence[Routed]) -> None:
        story = {word for piece in pieces if isinstance(piece, Heard) for word in piece.committed}
        self._unsorted = [word for word in self._unsorted if word not in story]
        if addressed := self._spoken.take_asides():
            self._asides.add(addressed[0].start, addressed[-1].end)
            self._unsorted = [word for word in self._unsorted if word.start > addressed[-1].start]

    def _command(self, command: Command | Unclear, revision: int) -> None:
        referee = self._referee
        self._set_talking(False)
        if isinstance(command, Command):
            referee.obey_words(command.model_copy(update={"revision": revision}))
        else:
            referee.timers.restart(referee.question)  # It may have been the answer.
            referee.publish(Refused(command="", reason="That was not understood."))
            referee.say("Sorry, I didn't catch that.", "Say that again, please.", sound="refused")

    def _context(self, *, typed: bool = False) -> Context:
        referee = self._referee
        actions = tuple(
            action
            for action in referee.actions
            if not action.secret or (typed and referee.offers_holder(action))
        )
        script = referee.script
        return Context(actions, referee.state.players, script.cards(), script.correctable_cards())

    def _timed(self, words: Sequence[Word]) -> tuple[Word, ...]:
        """Typed words go on the clock of the words: by characters, or beside audio, in next to no time."""
        start, scale = self._until, 1e-5 if self._engine else 1.0
        self._until += (words[-1].end + 1) * scale if words else 0
        return tuple(
            replace(word, start=start + word.start * scale, end=start + word.end * scale) for word in words
        )

    def _set_talking(self, talking: bool) -> None:
        self.talking = talking
        self._referee.announcer.hear(talking=talking)
