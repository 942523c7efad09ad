"""One retelling: what is listened for, what a finding leads to, and what the table may call."""

from collections.abc import Callable, Sequence
from functools import partial

from voice_referee.games.fabula_rasa.calls import Calls, last_phrase
from voice_referee.games.fabula_rasa.helping import Helping
from voice_referee.games.fabula_rasa.hourglass import Hourglass
from voice_referee.games.fabula_rasa.listeners import Begun, RetellingListener
from voice_referee.games.fabula_rasa.options import StoryOptions
from voice_referee.games.fabula_rasa.part import Offer, Part
from voice_referee.games.fabula_rasa.rules import moves
from voice_referee.host.outputs import Asked, Notice
from voice_referee.host.script import Question, Stretch, Table, Timer
from voice_referee.judging.findings import Finding, Foul, MistakeKind, Reveal
from voice_referee.rules.actions import Action, Argument, Choice, Command
from voice_referee.rules.base import IllegalMove, require

REMIND_AFTER = 20.0
OVERRULE_WITHIN = 15.0
KINDS = {
    MistakeKind.WRONG_TERM: "Wrong term",
    MistakeKind.OUT_OF_ORDER: "Out of order",
    MistakeKind.REMOVED_CARD: "A removed card",
    MistakeKind.EARLY_REVEAL: "Too early",
    MistakeKind.LATE_REVEAL: "Too late",
    MistakeKind.FORGOTTEN: "Forgotten",
}
COUNTS = Action(name="counts", label="That counts", key="c")
NOT_ME = Action(name="not_me", label="That wasn't me", key="x")


class Retelling(Part):
    def __init__(self, table: Table, options: StoryOptions) -> None:
        super().__init__(table, options)
        self.begun = self.state.revealed > 0
        self.may_overrule_last_turn = True
        """Later, "that counts" is about this turn's first card."""
        self.hourglass = Hourglass(table, options, self._time_is_up)
        self.helping = Helping(table, options, self.hourglass)
        self.calls = Calls(table, options, self._story_went_on)

    def stretch(self) -> Stretch:
        state, card = self.state, self.table.card
        pile = state.pile[state.revealed :]
        listener = partial(
            RetellingListener,
            pile=[card(name) for name in pile],
            removed=[card(name) for name in state.removed],
            told=[card(name) for name in state.pile[: state.revealed]],
            accepted=state.accepted,
            calls_fouls=not (self.options.lenient or self.helping.seeking),
            manual=self.options.manual_reveal,
            await_opening=not self.begun,
        )
        case = {"pile": pile, "removed": state.removed}
        judged = None if self.helping.conferring else listener
        return Stretch(("retell", state.turns), state.teller, judged, case, self.begun)

    def timers(self) -> list[Timer]:
        timers = self.hourglass.timers(turns_itself=self.begun and not self.helping.conferring)
        if not (self.begun or self.hourglass.running or self.helping.conferring):
            remind = partial(self.table.say, f"{self.state.teller}, it is your turn to retell the story.")
            timers.append(Timer(("remind", self.state.turns), REMIND_AFTER, remind, quiet=True))
        if self.may_overrule_last_turn:
            too_late = partial(setattr, self, "may_overrule_last_turn", False)
            timers.append(Timer(("overrule", self.state.turns), OVERRULE_WITHIN, too_late))
        return timers + self.helping.timers()

    def found(self, finding: Finding | Begun) -> None:
        self.begun = True
        if isinstance(finding, Foul):
            self.calls.call(finding)
        elif isinstance(finding, Reveal):
            if self.helping.seeking:  # Fouls count again from here.
                self.table.listen_again(since=finding.at)
            self.table.light(finding.term, finding.at)
            self.table.play(
                moves.RevealCard(card=finding.card, term=finding.term, figurative=finding.figurative)
            )
            self._story_went_on()

    def offers(self) -> list[Offer]:
        if call := self.calls.open:
            # These answer the question, so of the phones only the asked player's may send them.
            asked = self.table.question.asked.player if self.table.question else None
            answer = {"bare": True, "seats": (asked,) if asked else None}
            counts, not_me = (action.model_copy(update=answer) for action in (COUNTS, NOT_ME))
            return [
                (counts, lambda _: self.calls.let_it_count(call)),
                (not_me, lambda _: self.calls.withdraw()),
            ]
        if self.table.question:
            return []
        teller = (self.state.teller,)
        kinds = tuple(Choice(value=kind, label=label) for kind, label in KINDS.items())
        kind = Argument(field="choices", label="Which foul", choices=kinds, least=0)
        card = Argument(field="cards", label="Which card")
        claim = Action(
            name="that_was", label="That was the ...", key="t", arguments=(card,), seats=teller, minor=True
        )
        return [
            (Action(name="reveal", label="Reveal", key="r", seats=teller), self._ask_reveal),
            *self.hourglass.offers(),
            *self.helping.offers(),
            (COUNTS, self._counts),
            (Action(name="foul", label="Foul", key="f", arguments=(kind,)), self._foul),
            (Action(name="give_up", label="I give up", key="v", seats=teller), self._give_up),
            (claim, self._that_was),
        ]

    def look_back(self, then: Callable[[Sequence[Finding]], None]) -> None:
        """A last careful look at all that was said. The listener is spent by it."""
        self.table.consult(lambda _, listener: listener.telling.finish() if listener else [], then)
        self.table.listen_again()

    def take_reveals(self, findings: Sequence[Finding]) -> None:
        for finding in findings:
            if isinstance(finding, Reveal):
                self.found(finding)
        self.table.listen_again()

    def _story_went_on(self) -> None:
        self.begun = True
        self.hourglass.lift()
        self.helping.story_went_on()

    def _judge_last_words(self, then: Callable[[Finding], None]) -> None:
        unheard = Foul(MistakeKind.WRONG_TERM, self.state.due, "", 0.0, doubt=True)

        def job(_: object, listener: RetellingListener | None) -> Finding:
            return listener.telling.ask_reveal() if listener and not listener.telling.is_told else unheard

        self.table.consult(job, then)

    def _ask_reveal(self, _: Command) -> None:
        def rule(finding: Finding) -> None:
            if isinstance(finding, Foul) and self.options.lenient:
                self._reveal_unjudged("")
            else:
                self.found(finding)

        self._judge_last_words(rule)

    def _counts(self, _: Command) -> None:
        self._judge_last_words(lambda finding: self._reveal_unjudged(last_phrase(finding.term)))

    def _that_was(self, command: Command) -> None:
        require(command.cards, "Say which card that was.")
        state, words = self.state, command.cards[0]
        if self.card_meant(words, (state.due,)):
            self._reveal_unjudged("")
        elif self.card_meant(words, state.pile[: state.revealed]):
            raise IllegalMove("That one is told already.")
        elif self.options.lenient:
            raise IllegalMove("That is not the next card.")
        else:
            self.found(Foul(MistakeKind.WRONG_TERM, state.due, self.table.card(words).name, 0.0))

    def _reveal_unjudged(self, term: str) -> None:
        self.table.play(moves.RevealCard(card=self.state.due, term=term, figurative=bool(term)))
        self.table.listen_again()
        self._story_went_on()

    def _foul(self, command: Command) -> None:
        name = command.choices[0] if command.choices else MistakeKind.WRONG_TERM
        require(name in KINDS, "I do not know that kind of foul.")
        last = self.table.last_move
        if name == MistakeKind.EARLY_REVEAL and isinstance(last, moves.RevealCard) and self.state.revealed:
            self.table.take_back()  # The card that came too early is the one that was due.
        self.table.say(sound="foul", when="now")
        self.table.play(moves.Mistake(kind=MistakeKind(name)))

    def _give_up(self, _: Command) -> None:
        teller = self.state.teller
        text, go_on = f"{teller}, do you give up?", partial(self.table.say, self.go_on())
        give_up = partial(self.table.play, moves.Mistake(kind=MistakeKind.FORGOTTEN))
        self.table.ask(Question(Asked(kind="give_up", text=text, player=teller), give_up, go_on, go_on))
        self.table.say(text)

    def _time_is_up(self) -> None:
        def rule(findings: Sequence[Finding]) -> None:
            if any(isinstance(finding, Reveal) for finding in findings):
                self.take_reveals(findings)  # It was spoken in time, however late it is recognised.
                return
            self.table.publish(Notice(event="time_up", player=self.state.teller))
            foul = next((finding for finding in findings if isinstance(finding, Foul)), None)
            if foul and foul.doubt and not self.options.lenient:
                self.calls.call(foul)
                return
            self.table.say("The sand has run out.", "Time is up.", sound="foul", when="now")
            self.table.play(moves.Mistake(kind=MistakeKind.FORGOTTEN))

        self.look_back(rule)
