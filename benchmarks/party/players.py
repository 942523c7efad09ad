"""Players who speak, watch the referee's events, and deal with its interruptions as people would."""

from collections.abc import Callable

from benchmarks.commands.lines import spoken
from benchmarks.party.rooms import Event, Room
from benchmarks.speak import Voice

VOICES = {
    "Aaron": Voice("john"),
    "Silke": Voice("ljspeech"),
    "Xiaoming": Voice("john", pitch=1.15, pace=1.05),
}
NAMES = tuple(VOICES)
INTERRUPTIONS = ("question", "mistake", "refused")
PATIENCE = 8.0
LOOK_EVERY = 0.2
TRIES = 3


class Derailed(Exception):
    """The game went where the scene cannot follow."""


class Players:
    def __init__(self, room: Room, log: Callable[[str], None] = lambda line: None) -> None:
        self.room = room
        self.lines = 0
        self.repeats = 0
        """Times that something had to be said again, or a card claimed, because nothing happened."""
        self.needless: list[Event] = []
        self._log = log
        self._seen = 0

    def say(self, player: str, text: str) -> None:
        self._log(f"{player}: {text}")
        self.lines += 1
        self.room.play(spoken(text, VOICES[player], before=0.4, after=0.6))

    def ask(self, player: str, text: str, *names: str) -> Event:
        """Say something until the referee reacts with one of the events."""
        for _ in range(TRIES):
            self.say(player, text)
            if event := self.await_event(*names):
                return event
            self.repeats += 1
        raise Derailed(f'"{text}" did not lead to {" or ".join(names)}')

    def expect(self, *names: str, within: float = PATIENCE) -> Event:
        if event := self.await_event(*names, within=within):
            return event
        raise Derailed(f"there was no {' or '.join(names)} within {within:.0f} s")

    def await_event(self, *names: str, within: float = PATIENCE) -> Event | None:
        """The next event of those names. Any interruption before it was needless."""
        for _ in range(round(within / LOOK_EVERY)):
            while self._seen < len(self.room.events):
                event = self.room.events[self._seen]
                self._seen += 1
                self._log_event(event)
                if event["event"] in names:
                    return event
                if event["event"] in INTERRUPTIONS:
                    self._put_up_with(event)
            self.room.wait(LOOK_EVERY)
        return None

    def pause(self, length: float) -> None:
        self.await_event(within=length)

    def _put_up_with(self, event: Event) -> None:
        self.needless.append(event)
        self._log(f"  NEEDLESS: {event}")
        if event["event"] == "mistake":
            raise Derailed(f"a false foul stood: {event}")
        if event["event"] == "question":
            self.say(event["player"] or NAMES[0], "Referee, that wasn't me.")

    def _log_event(self, event: Event) -> None:
        if event["event"] != "say":
            self._log(f"  [{' '.join(map(str, filter(None, event.values())))}]")
        elif event["text"] and event["aloud"]:
            self._log(f"  Referee: {event['text']}")
