"""The hourglass of one retelling."""

from collections.abc import Callable
from typing import Literal

from voice_referee.games.fabula_rasa.options import StoryOptions
from voice_referee.games.fabula_rasa.part import Offer, Part
from voice_referee.host.outputs import Notice
from voice_referee.host.script import Table, Timer
from voice_referee.rules.actions import Action

WARNING = 10.0
HELP_PAUSE = 15.0


class Hourglass(Part):
    def __init__(self, table: Table, options: StoryOptions, ran_out: Callable[[], None]) -> None:
        super().__init__(table, options)
        self.running = False
        self._threatens = False
        self._help_pause: Literal["unused", "on", "used"] = "unused"
        self._turn = object()
        self._ran_out = ran_out

    def offers(self) -> list[Offer]:
        action = Action(name="hourglass", label="Turn the hourglass", key="g")
        return [] if self.running else [(action, lambda _: self.turn())]

    def timers(self, *, turns_itself: bool) -> list[Timer]:
        if not self.running:
            wait = 0 if self.options.lenient else self.options.auto_hourglass
            return (
                [Timer(("silence", self._turn), wait, self.turn, quiet=True)] if wait and turns_itself else []
            )
        seconds, held = self.options.hourglass, self._help_pause == "on"
        label = "Hourglass" if self._threatens else "Hourglass (beaten)"
        timers = [Timer(("sand", self._turn), seconds, self._run_through, label, held=held)]
        if self._threatens and seconds > WARNING:
            timers.append(Timer(("warning", self._turn), seconds - WARNING, self._warn, held=held))
        if held:
            timers.append(Timer(("help", self._turn), HELP_PAUSE, self._end_help_pause))
        return timers

    def turn(self) -> None:
        self.running, self._threatens, self._turn = True, True, object()
        self.table.publish(Notice(event="hourglass", player=self.state.teller))
        self.table.say("The hourglass is turned.", "The sand is running.", sound="hourglass", when="if_quiet")

    def lift(self) -> None:
        self._threatens = False
        self._end_help_pause()

    def stand_for_help(self) -> None:
        if self._threatens and self._help_pause == "unused":
            self._help_pause = "on"

    def _end_help_pause(self) -> None:
        if self._help_pause == "on":
            self._help_pause = "used"

    def _warn(self) -> None:
        self.table.publish(Notice(event="hourglass_warning", player=self.state.teller))
        self.table.say("Ten seconds.", "Ten seconds left.", sound="warning", when="if_quiet")

    def _run_through(self) -> None:
        threatened, self.running, self._threatens = self._threatens, False, False
        if threatened:
            self._ran_out()
