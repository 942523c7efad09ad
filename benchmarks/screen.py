"""The time from a reveal to the card on the table screen, in real Chromium with six phones connected.

A card is on screen at the first painted frame of its flip, with its picture loaded.
The phones are WebSocket clients in this process, since real ones draw their pages on their own processors.
"""

import argparse
import asyncio
import math
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Event

import aiohttp
import numpy as np

from benchmarks.measures import percentile
from benchmarks.speak import Voice, speak
from tests.support.browser import Visitor, chromium
from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples, silence
from voice_referee.cli.options import add_engine_options
from voice_referee.host.game import Game
from voice_referee.host.host import Host
from voice_referee.host.registry import options_for
from voice_referee.rules.actions import Command
from voice_referee.rules.base import Revealed
from voice_referee.session.session import Session
from voice_referee.session.settings import Settings
from voice_referee.web.screen import TableScreen
from voice_referee.web.setting_up import Setup

PLAYERS = ("Aaron", "Silke", "Mo", "Frances", "Becky")
PHONES = 6
TV = {"width": 1920, "height": 1080}
BLOCK = SAMPLE_RATE // 50
SETTLE_SECONDS = 3.0
TYPED_PAUSE = 0.8
SENTENCES = (
    "Then I saw the {} right in front of me.",
    "We talked about the {} all night long.",
    "Nobody had thought of the {} at all.",
)

WATCH_FOR_CARDS = """() => {
    window.painted = [];
    let last;
    new MutationObserver(async () => {
        const card = document.querySelector(".flip [data-card]");
        if (!card || card === last) return;
        last = card;
        await card.querySelector("img")?.decode().catch(() => {});
        // A task that is queued in an animation frame runs once that frame has been painted.
        requestAnimationFrame(() => setTimeout(() => painted.push([card.dataset.card, Date.now() / 1000])));
    }).observe(document.body, { childList: true, subtree: true });
}"""


class Mouth:
    """A live source that is silent until it is given something to say."""

    def __init__(self) -> None:
        self._blocks: SimpleQueue[Samples] = SimpleQueue()
        self._clock: float | None = None
        self._closed = False

    def say(self, samples: Samples) -> float:
        """Returns, with the time at which it began, once it has all been said."""
        began = self._clock or time.time()
        for block in np.split(samples, range(BLOCK, len(samples), BLOCK)):
            self._blocks.put(block)
        while not self._blocks.empty():
            time.sleep(0.05)
        return began

    def read(self) -> Frame | None:
        self._clock = self._clock or time.time()
        time.sleep(max(0.0, self._clock + BLOCK / SAMPLE_RATE - time.time()))
        due = []
        while self._clock + BLOCK / SAMPLE_RATE <= time.time() or not due:
            try:
                due.append(self._blocks.get_nowait())
            except Empty:
                due.append(silence(BLOCK / SAMPLE_RATE))
            self._clock += len(due[-1]) / SAMPLE_RATE
        return None if self._closed else Frame(np.concatenate(due), time.monotonic())

    def close(self) -> None:
        self._closed = True


@contextmanager
def phones(url: str) -> Iterator[None]:
    """Fabula Rasa has five seats, so the sixth phone shares the first one's."""
    seated, stop = Event(), Event()

    async def listen(socket: aiohttp.ClientWebSocketResponse) -> None:
        async for _ in socket:
            pass

    async def connect() -> None:
        async with aiohttp.ClientSession() as client, asyncio.TaskGroup() as group:
            origin = url.split("/join/")[0]
            sockets = [await client.ws_connect(f"{url}/socket", origin=origin) for _ in range(PHONES)]
            for socket, player in zip(sockets, PLAYERS, strict=False):
                await socket.send_json({"type": "sit", "player": player})
            while not (ticket := (await sockets[0].receive_json()).get("ticket")):
                pass
            await sockets[-1].send_json({"type": "hello", "ticket": ticket})
            listeners = [group.create_task(listen(socket)) for socket in sockets]
            seated.set()
            await asyncio.to_thread(stop.wait)
            for listener in listeners:
                listener.cancel()

    with ThreadPoolExecutor(1) as worker:
        connected = worker.submit(asyncio.run, connect())
        while not seated.wait(0.1):
            with suppress(TimeoutError):
                connected.result(0)
        try:
            yield
        finally:
            stop.set()


def next_cards(host: Host) -> Sequence[str]:
    """Moves the game on to a stretch of story, and gives the cards that are to be told in it."""
    while True:
        state, question = host.game.state, host.snapshot().question
        if not question and (cards := state.hand or state.pile[state.revealed :]):
            return cards
        host.submit(Command(name="rematch" if state.winners else "no" if question else "roll"))
        time.sleep(0.5)


def tell_aloud(host: Host, mouth: Mouth, cards: Sequence[str]) -> list[tuple[str, float, float]]:
    """Each card with the times at which its name began and ended."""
    text, spans = "Cheers, folks! You won't believe this.", []
    for number, card in enumerate(cards):
        before, after = SENTENCES[number % len(SENTENCES)].split("{}")
        text += f" {before}"
        name = host.card(card).name
        spans.append((len(text), len(text) + len(name)))
        text += name + after
    speech = speak(text, Voice(), after=2.5)
    began = mouth.say(speech.samples)
    times = [speech.times(*span) for span in spans]
    return [(card, began + start, began + end) for card, (start, end) in zip(cards, times, strict=True)]


def delay_until(moments: Sequence[tuple[str, float]], card: str, earliest: float, since: float) -> float:
    """Infinite if the card did not come within five seconds."""
    return next((at - since for name, at in moments if name == card and earliest <= at < since + 5), math.inf)


def report(name: str, delays: list[float], target: str) -> None:
    median, p95 = (percentile(delays, percent) * 1000 for percent in (50, 95))
    missed = f"{delays.count(math.inf)} of {len(delays)} missed"
    print(f"{name}: median {median:.0f} ms, p95 {p95:.0f} ms; {missed} (target: {target})")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.screen", description=__doc__)
    parser.add_argument("--cards", type=int, default=40, help="tell at least this many (default: 40)")
    parser.add_argument(
        "--spoken", action="store_true", help="speak them (synthetic, quiet) and time the reveal delay too"
    )
    add_engine_options(parser)
    args = parser.parse_args()

    reveals: list[tuple[str, float]] = []
    spoken: list[tuple[str, float, float]] = []
    screen = TableScreen(Setup(PLAYERS), port=0, phone_addresses=lambda: ["127.0.0.1"])
    settings = Settings(args.engine, args.model, mute=True, hears=args.spoken)
    mouth = Mouth()
    with chromium() as browser, screen, Session(settings, lambda *_: mouth) as session:
        table = Visitor(browser, screen.url, TV, reduced_motion="no-preference", records=False)
        table.button("Switch phones on").click()
        options = options_for("fabula-rasa", players=PLAYERS, seed=1, auto_hourglass=0)
        host = session.host(Game.new(options, save=False))
        host.subscribe(
            lambda event: reveals.append((event.card, time.time())) if isinstance(event, Revealed) else None
        )
        with phones(table("a.address").inner_text()):
            screen.show(host)
            table.page.evaluate(WATCH_FOR_CARDS)
            with session.live(host):
                time.sleep(SETTLE_SECONDS)
                while max(len(reveals), len(spoken)) < args.cards:
                    cards = next_cards(host)
                    if args.spoken:
                        spoken += tell_aloud(host, mouth, cards)
                        continue
                    for card in cards:
                        host.type(SENTENCES[0].format(host.card(card).name))
                        time.sleep(TYPED_PAUSE)
        painted = table.page.evaluate("painted")

    on_screen = [delay_until(painted, card, at, at) for card, at in reveals]
    report(f"reveal to screen, {PHONES} phones", on_screen, "100 ms")
    if spoken:
        report("reveal delay", [delay_until(reveals, *each) for each in spoken], "median 500 ms, p95 1500 ms")


if __name__ == "__main__":
    main()
