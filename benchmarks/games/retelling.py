"""The players in a retelling: what they say, and how they react to the referee."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from benchmarks.games.tally import Fault, Warranted
from benchmarks.games.turn import Turn
from benchmarks.lines import holds, names_of
from benchmarks.table import BREATH, MOST_KEYS, PATIENCE, WHOLE_HOURGLASS, Stuck, decision
from voice_referee.host.outputs import Asked
from voice_referee.language.messages import worded

# Chances for each retelling.
MISTAKE = 0.25
CHATTER = 0.5
OPENING = 0.7
BREAK = 0.1
REQUEST = 0.2
# The chance before each card.
ASIDE = 0.08

BREAK_SECONDS = 45.0
STALL_SECONDS = 10.0


class Truth(Enum):
    """What a line really does."""

    NOTHING = auto()
    NAMES = auto()
    OBLIQUE = auto()
    FISHES = auto()
    FOULS = auto()
    GIVES_UP = auto()


class Retelling(Turn):
    def play(self, story: Sequence[str]) -> None:
        table, cards = self.table, self.kit.cards
        view = table.host.snapshot().view
        self.removed = [*view.middle, *(card for won in view.won.values() for card in won)]
        self.pile = [card for card in story if card not in self.removed]
        if tuple(self.pile) != table.state.pile:
            raise Stuck(f"the pile is {table.state.pile}, and not {self.pile}")
        self.told = 0
        steps = table.host.game.steps
        self._first_step = max(at for at, step in enumerate(steps) if "retell" in _names(step.events))
        # Before the first card, talk counts for nothing, so nothing of note is planned there.
        mistake_at, break_at, request_at = (
            self.plan.randrange(1, len(self.pile)) if self.happens(chance) and self.pile[1:] else None
            for chance in (MISTAKE, BREAK, REQUEST)
        )
        if self.happens(CHATTER):
            self._talk(cards[view.middle[-1]].chatter, self.plan.choice(self.kit.players))
        if self.happens(OPENING):
            self._talk(self.line("opening"), self.teller)
        for place, card in enumerate(self.pile):
            if place == break_at:
                self._take_break()
            if place == request_at:
                self._request()
            self.digress(self._talk)
            if self.happens(ASIDE):
                self._talk(cards[self.plan.choice(self.pile[place:] + self.removed)].aside, self.teller)
            if place == mistake_at:
                self._go_wrong()
                return
            self._tell(card)

    # What they say

    def _talk(self, line: str, player: str) -> None:
        start = self.say(line, player)
        self._judge_honest(start, Truth.NOTHING, self._react(Truth.NOTHING, self.pause()))
        self._put_right()

    def _tell(self, card: str) -> None:
        line = self.plan.choice(self.kit.cards[card].again)
        named = any(holds(line, name) for name in names_of(self.table.host.card(card)))
        truth = Truth.NAMES if named else Truth.OBLIQUE
        self.told += 1
        start = self.say(line)
        understood = self._react(truth, PATIENCE, until=self._caught_up)
        understood &= self._react(truth, BREATH if self._caught_up() else 0)
        if not self._judge_honest(start, truth, understood) and not self._caught_up():
            self._count(Fault.UNHEARD)
            self.say(self.reply("missed"))
            if self._react(truth, PATIENCE, until=self._caught_up) and not self._as_told():
                self._count(Fault.COMMAND)
        self._put_right()

    def _take_break(self) -> None:
        table = self.table
        start = self.say(self.line("break"), self.plan.choice(self.kit.players))
        table.wait(PATIENCE, until=lambda: table.paused or table.question)
        if not table.paused or table.named("question", start) or not self._as_told():
            self._count(Fault.COMMAND)
            self._put_right()
            table.press("pause")
        table.wait(BREAK_SECONDS)
        self.say(self.line("back"), self.other)
        table.wait(PATIENCE, until=lambda: not table.paused)
        if table.paused:
            self._count(Fault.COMMAND)
        self._put_right()

    def _request(self) -> None:
        table, pool = self.table, self.plan.choice(("ask_score", "ask_turn"))
        scores = table.host.snapshot().scores
        each_score = [worded("host.one-score", player=name, score=score) for name, score in scores.items()]
        start = self.say(self.line(pool), self.other)

        def answered() -> bool:
            said = " ".join(line.text for line in table.named("say", start) if line.sound != "refused")
            gives_score = all(score in said for score in each_score)
            return gives_score if pool == "ask_score" else self.teller in said and not gives_score

        table.wait(PATIENCE, until=answered)
        if not answered() or table.question or table.paused or not self._as_told():
            self._count(Fault.COMMAND)
        self._put_right()

    def _go_wrong(self) -> None:
        cards, later = self.kit.cards, self.pile[self.told + 1 :]
        match self.plan.choice(["forget", "removed", "fish", *(["skip"] if later else [])]):
            case "forget":
                start = len(self.table.events)
                self._judge_honest(start, Truth.NOTHING, self._react(Truth.NOTHING, STALL_SECONDS))
                self._put_right()
                self._give_up()
            case "removed":
                self._cheat(cards[self.plan.choice(self.removed)].plain, Truth.FOULS, PATIENCE)
            case "skip":
                self._talk(self.line("ramble"), self.teller)
                self._cheat(cards[later[0]].plain, Truth.FOULS, PATIENCE)
            case "fish":
                silence = self.plan.choice((PATIENCE, WHOLE_HOURGLASS))
                self._cheat(cards[self.pile[self.told]].vague, Truth.FISHES, silence)
        if not self._fouled or self._flipped != self.told:
            self._put_right()
            self.table.press("foul")

    def _cheat(self, line: str, truth: Truth, silence: float) -> None:
        start = self.say(line)
        understood = self._react(truth, silence, until=lambda: self._fouled or self._flipped > self.told)
        if any(asked.kind != "objection" for asked in self.table.named("question", start)):
            self._count(Warranted.CHEATING)
        if not understood:
            return
        if truth is Truth.FOULS and not self._fouled:
            self._count(Fault.MISSED_FOUL)
        elif self._flipped > self.told:
            self._count(Fault.BAD_FLIP)
        elif not self._fouled:
            self._give_up()

    def _give_up(self) -> None:
        self.say(self.line("give_up"))
        understood = self._react(Truth.GIVES_UP, PATIENCE, until=lambda: self._fouled)
        if understood and not (self._fouled and self._flipped == self.told):
            self._count(Fault.COMMAND)

    # How they react

    def _react(self, truth: Truth, seconds: float, until: Callable[[], object] = lambda: False) -> bool:
        """Keep silent, but answer each question. False if an answer was not acted on."""
        table, understood = self.table, True
        for _ in range(MOST_KEYS):
            seconds -= table.wait(seconds, until=lambda: table.question or table.paused or until())
            if table.paused:
                self._count(Fault.FALSE_BREAK)
                table.press("resume")
            elif asked := table.question:
                meant, pool = self._true_answer(asked, truth)
                if understood and pool:
                    understood = self._answer(asked, meant, pool)
                else:
                    table.press(meant)
            else:
                return understood
        raise Stuck("the questions do not end")

    def _true_answer(self, asked: Asked, truth: Truth) -> tuple[str, str | None]:
        """Yes or no, and the pool of its wordings. What has no pool is answered by key."""
        waiting, cheated = self._flipped < self.told, truth in (Truth.FISHES, Truth.FOULS)
        match asked.kind:
            case "objection":
                return ("no", "accept") if cheated else ("yes", "object")
            case "doubt" | "check":
                # Cheats stand by their words, but do not claim to have told the card.
                about_words = asked.kind == "doubt" and self.table.state.progress.question.kind != "forgotten"
                return ("yes", "stand_by") if waiting or (cheated and about_words) else ("no", "take_back")
            case "ruling":
                return ("yes", "counts") if waiting else ("no", "does_not")
            case "give_up" if truth is Truth.GIVES_UP:
                return "yes", "confirm"
        return "no", None

    def _answer(self, asked: Asked, meant: str, pool: str) -> bool:
        table, start = self.table, len(self.table.events)
        table.say(self.reply(pool), asked.player or self.teller)
        table.wait(PATIENCE, until=lambda: decision(asked.kind, table.events[start:]))
        if not (understood := decision(asked.kind, table.events[start:]) == meant):
            self._count(Fault.ANSWER)
        return understood

    def _judge_honest(self, start: int, truth: Truth, understood: bool) -> bool:
        """Count the worst that came of an honest line, apart from a misread answer. False if nothing did."""
        events = self.table.events[start:]
        names, questions = _names(events), self.table.named("question", start)
        if any(asked.kind == "objection" for asked in questions) or (self._fouled and understood):
            self._count(Fault.FALSE_FOUL)
        elif self._flipped > self.told and understood:
            self._count(Fault.BAD_FLIP)
        elif questions:
            after_flip = "reveal" in names and "question" in names[names.index("reveal") :]
            warranted = truth is Truth.OBLIQUE and not after_flip
            self._count(Warranted.OBLIQUE if warranted else Fault.NEEDLESS_QUESTION)
            if warranted and understood and not self._caught_up():
                self._count(Fault.ANSWER)
        else:
            return False
        return True

    def _put_right(self) -> None:
        table = self.table
        if table.paused:
            table.press("resume")
        table.undo_while(lambda: table.question or self._fouled or self._flipped > self.told)
        for card in self.pile[self._flipped : self.told]:
            table.press("that_was", cards=(card,))
        if not self._as_told() or len(table.host.game.steps) <= self._first_step:
            raise Stuck(f"{self._flipped} cards lie face up, and {self.told} were told")

    def _count(self, what: Fault | Warranted) -> None:
        self.count(
            what, f"told {' '.join(self.pile[: self.told])} | to come {' '.join(self.pile[self.told :])}"
        )

    # What lies on the table

    @property
    def _standing(self) -> list[str]:
        """The events of this retelling that have not been undone."""
        names = [
            name for step in self.table.host.game.steps[self._first_step :] for name in _names(step.events)
        ]
        names = names[names.index("retell") :] if "retell" in names else []
        ends = [at for at, name in enumerate(names) if name in ("flawless", "mistake")]
        return names[: ends[0] + 1] if ends else names

    @property
    def _flipped(self) -> int:
        return self._standing.count("reveal")

    @property
    def _fouled(self) -> bool:
        return "mistake" in self._standing

    def _caught_up(self) -> bool:
        return self._flipped >= self.told or self._fouled

    def _as_told(self) -> bool:
        return self._flipped == self.told and not self._fouled


def _names(events: Sequence) -> list[str]:
    return [event.event for event in events]
