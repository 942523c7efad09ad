"""Replays a demo through the real pipeline, on the table screen or in the terminal."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from voice_referee.audio.files import Recording
from voice_referee.errors import RefereeError
from voice_referee.host.game import Game
from voice_referee.host.registry import options_for
from voice_referee.language.messages import worded
from voice_referee.session import display
from voice_referee.session.demo_cues import Cues, Tap, cues_path, games_with_a_demo, recording_path
from voice_referee.session.session import Session
from voice_referee.session.settings import Settings
from voice_referee.terminal.progress import announce_loading

if TYPE_CHECKING:
    from voice_referee.host.host import Host

BROWSER_PATIENCE_SECONDS = 15.0


def play_demo(name: str, settings: Settings, *, as_json: bool, in_terminal: bool) -> None:
    cues = _cues(name)
    in_browser = _has_desktop() and not (as_json or in_terminal)
    real_time = in_browser or (not as_json and display.has_audience(settings))
    # Without the careful model, the first download is a quarter of the size.
    with Session(replace(settings, real_time=real_time, careful=False)) as session:
        announce_loading()
        host = session.host(Game.new(options_for(name, **cues.options), save=False))
        host.set_phones(cues.phones)

        def replay(*, full_screen: bool) -> None:
            recording, taps = Recording(recording_path(name)), _tapper(host, deque(cues.taps))
            show = display.printer(as_json=as_json)
            display.watch_replay(session, host, recording, full_screen=full_screen, show=show, at=taps)
            if full_screen:
                display.print_result(host)

        if not (in_browser and _shown_in_browser(session, host, lambda: replay(full_screen=False))):
            replay(full_screen=display.has_terminal() and not as_json)


def _cues(name: str) -> Cues:
    demos = games_with_a_demo()
    if name not in demos:
        raise RefereeError("running.no-such-demo", name=repr(name), demos=", ".join(demos))
    return Cues.model_validate_json(cues_path(name).read_bytes())


def _tapper(host: "Host", taps: deque[Tap]) -> Callable[[float], None]:
    def tap_until(second: float) -> None:
        while taps and taps[0].at <= second:
            tap, asked = taps.popleft(), host.snapshot().question
            if tap.question in (None, asked and asked.kind):
                host.submit(tap.command)

    return tap_until


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    if any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"))):
        return True
    return sys.platform in ("darwin", "win32") and "SSH_CONNECTION" not in os.environ


def _shown_in_browser(session: Session, host: "Host", replay: Callable[[], None]) -> bool:
    from voice_referee.web.screen import TableScreen

    with TableScreen() as screen:
        screen.show(host)
        print(worded("running.demo-at", url=screen.url), flush=True)
        screen.open_browser()
        if not screen.wait_for_visitor(BROWSER_PATIENCE_SECONDS):
            print(worded("running.no-browser"))
            return False
        session.on_problem = screen.report
        replay()
        time.sleep(display.LINGER_SECONDS)
    return True
