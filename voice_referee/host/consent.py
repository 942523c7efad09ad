"""What one phone may not decide alone, because it could learn a secret by it or take back another's move."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from voice_referee.host.outputs import Asked
from voice_referee.host.script import Question
from voice_referee.rules.base import require

if TYPE_CHECKING:
    from voice_referee.host.referee import TableReferee

KIND = "consent"
SECONDS = 15.0


class Consent:
    """The table answers aloud or on its own screen. No phone does, and silence is a no."""

    def __init__(self, referee: "TableReferee") -> None:
        self._referee = referee
        self._denied: dict[str, object] = {}
        """The state on which each wish was refused. A question stops the sand, so nagging must not pay."""

    @property
    def pending(self) -> bool:
        question = self._referee.question
        return question is not None and question.asked.kind == KIND

    def seek(self, text: str, granted: Callable[[], None], denied: Callable[[], None] = lambda: None) -> None:
        referee = self._referee
        require(not referee.question, "The table has a question to answer first. Try again in a moment.")
        require(self._denied.get(text) is not referee.state, "The table has said no.")
        no, unanswered = (partial(self._deny, text, denied, outright=outright) for outright in (True, False))
        referee.holder = None  # The others must be able to look at the laptop.
        referee.ask(
            Question(Asked(kind=KIND, text=text), granted, no, unanswered, SECONDS, ("Allow", "Refuse"))
        )
        referee.say(text, sound="doubt")

    def go_on(self) -> None:
        """Nothing was judged meanwhile, so say where the game stands."""
        if not self._referee.paused:
            self._referee.say(self._referee.script.recap())

    def _deny(self, text: str, denied: Callable[[], None], *, outright: bool) -> None:
        referee = self._referee
        if outright:
            self._denied[text] = referee.state
        denied()
        referee.say("Not allowed." if outright else "Nobody agreed.")
        self.go_on()
