"""Fouls, objections and doubts. The referee calls; the table has the last word."""

import re
from collections.abc import Callable
from functools import partial

from voice_referee.games.fabula_rasa.options import StoryOptions
from voice_referee.games.fabula_rasa.part import Part
from voice_referee.games.fabula_rasa.rules.moves import Mistake, RevealCard
from voice_referee.host.outputs import Asked, Notice
from voice_referee.host.script import Question, Table
from voice_referee.judging.findings import Foul, MistakeKind
from voice_referee.rules.seats import left_of

OBJECTION_SECONDS = 5.0
MOST_QUOTED_WORDS = 5
PHRASE_START = re.compile(r"[.,!?;:]\s|\b(?:an?|the|my|his|her|its|our|their|your|some)\s", re.IGNORECASE)
TIMING_FOULS = {
    MistakeKind.EARLY_REVEAL: "That reveal came early.",
    MistakeKind.LATE_REVEAL: "That reveal came late.",
}


class Calls(Part):
    def __init__(self, table: Table, options: StoryOptions, revealed: Callable[[], None]) -> None:
        super().__init__(table, options)
        self.pending: Mistake | None = None
        """The call that the open question is about."""
        self._revealed = revealed
        self._closest = ""

    @property
    def open(self) -> Mistake | None:
        question = self.table.question
        return self.pending if question and question.asked.kind in ("objection", "doubt", "ruling") else None

    def call(self, foul: Foul) -> None:
        self.pending = mistake = Mistake(kind=foul.kind, term=foul.term)
        self._closest = foul.closest
        if foul.doubt:
            self._doubt(mistake)
            return
        rule = partial(self.table.play, mistake)
        text = f"{TIMING_FOULS.get(foul.kind) or _heard('I heard', foul.term)} Any objection?"
        asked = Asked(kind="objection", text=text)
        self.table.ask(
            Question(asked, self.withdraw, rule, rule, OBJECTION_SECONDS, ("Objection", "Fair call"))
        )
        self.table.say(text, sound="foul", when="now")

    def withdraw(self) -> None:
        """No harm done: the telling goes on where it stood. A card that was shown is settled, though."""
        question = self.table.question
        if question and question.asked.card:
            self.let_it_count(Mistake(kind=MistakeKind.FORGOTTEN))
            return
        self.table.ask(None)
        self.table.publish(Notice(event="overruled", player=self.state.teller))
        self.table.say("No foul.", "My mistake.", sound="ok", when="now")
        self.table.say(self.go_on())

    def let_it_count(self, call: Mistake) -> None:
        """The due card was told after all."""
        state = self.state
        # If the "foul" named the card after the due one, the due one was missed and both have been told.
        following = self.card_meant(call.term, state.pile[state.revealed + 1 : state.revealed + 2])
        self.table.ask(None)
        self.table.publish(Notice(event="overruled", player=state.teller))
        self.table.say("It counts.", "That counts.", when="now")
        self.table.play(
            RevealCard(card=state.due, term=self._closest or ("" if following else last_phrase(call.term)))
        )
        if following and not self.options.manual_reveal:
            self.table.play(RevealCard(card=following, term=call.term), automatic=True)
        self._revealed()
        if self.state.phase == "retell":
            self.table.say(self.go_on())

    def _doubt(self, mistake: Mistake) -> None:
        teller = self.state.teller
        show = partial(self._show_card, mistake)
        if mistake.kind == MistakeKind.FORGOTTEN:
            text, no = (
                f"I am not sure. {teller}, did you tell the next card?",
                partial(self.table.play, mistake),
            )
        else:
            text = f"{_heard('I am not sure. I heard', mistake.term)} {teller}, do you stand by your words?"
            no = partial(self.table.say, self.go_on())
        self.table.ask(Question(Asked(kind="doubt", text=text, player=teller), show, no, show))
        self.table.say(text, sound="doubt", when="now")

    def _show_card(self, mistake: Mistake) -> None:
        state = self.state
        others = tuple(player for player in state.players if not (state.help and state.help.player == player))
        opponent = left_of(others if len(others) > 1 else state.players, state.teller)
        text = f"The card is {self.the(state.due)}. {opponent}, does that count?"
        counts, asked = (
            partial(self.let_it_count, mistake),
            Asked(kind="ruling", text=text, player=opponent, card=state.due),
        )
        labels = ("It counts", "It does not")
        self.table.ask(Question(asked, counts, partial(self.table.play, mistake), counts, labels=labels))
        self.table.say(text, when="now")


def last_phrase(words: str) -> str:
    """The part of the last words that is worth remembering as a term: "whatsit" of "day with a whatsit"."""
    return PHRASE_START.split(words.strip())[-1]


def _heard(opening: str, term: str) -> str:
    words = term.strip(" .,!?;:").split()[-MOST_QUOTED_WORDS:]
    return f'{opening} "{" ".join(words)}".' if words else f"{opening} no term for the card."
