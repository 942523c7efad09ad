"""What one phone may not decide alone, because it could learn a secret by it or take back another's move."""

from collections.abc import Callable
from functools import partial

from voice_referee.host.outputs import Asked
from voice_referee.host.referee import TableReferee
from voice_referee.host.script import Question
from voice_referee.language.messages import worded
from voice_referee.rules.base import require

SECONDS = 15.0


class Consent:
    """The table answers aloud or on its own screen. No phone does, and silence is a no."""

    def __init__(self, referee: TableReferee) -> None:
        self._referee = referee
        self._denied: dict[str, object] = {}
        """Where the game stood at each refusal. A question stops the sand, so nagging must not pay."""

    @property
    def pending(self) -> bool:
        return self._referee.own_question is not None

    def seek(self, text: str, granted: Callable[[], None], denied: Callable[[], None] = lambda: None) -> None:
        referee = self._referee
        require(not referee.question, "host.consent-busy")
        require(self._denied.get(text, self) is not referee.game.position, "host.consent-denied-before")
        close = partial(referee.ask, None)

        def allow() -> None:
            close()
            granted()

        def deny(*, outright: bool) -> None:
            close()
            if outright:
                self._denied[text] = referee.game.position
            denied()
            referee.say(worded("host.consent-denied" if outright else "host.consent-unanswered"))
            self.go_on()

        no, unanswered = partial(deny, outright=True), partial(deny, outright=False)
        referee.holder = None  # The others must be able to look at the laptop.
        labels = ("host.allow", "host.refuse")
        referee.ask(Question(Asked(kind="consent", text=text), allow, no, unanswered, close, SECONDS, labels))
        referee.say(text, sound="doubt")

    def go_on(self) -> None:
        """Nothing was judged meanwhile, so say where the game stands."""
        if not self._referee.paused:
            self._referee.say(self._referee.recap())
