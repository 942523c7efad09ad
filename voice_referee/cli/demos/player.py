"""Replays a demo through the real pipeline."""

import argparse
from collections import deque

from voice_referee.audio.files import Recording
from voice_referee.cli import display
from voice_referee.cli.demos.cues import FOLDER, Cues, cues_path, recording_path
from voice_referee.cli.session import Session
from voice_referee.errors import RefereeError
from voice_referee.host.game import Game
from voice_referee.host.registry import DEFAULT_GAME, options_for


def play_demo(args: argparse.Namespace) -> None:
    name = args.game or DEFAULT_GAME
    cues = _cues(name)
    taps = deque(cues.taps)
    full_screen = display.has_terminal() and not args.json
    # Without the careful model, the first download is a quarter of the size.
    with Session(args, real_time=display.has_audience(args), careful=False) as session:
        display.announce_loading()
        host = session.host(Game.new(options_for(name, **cues.options), save=False))
        host.set_phones(cues.phones)

        def tap(second: float) -> None:
            while taps and taps[0].at <= second:
                host.submit(taps.popleft().command)

        recording = Recording(recording_path(name))
        display.watch_replay(
            session, host, recording, full_screen=full_screen, show=display.printer(args), at=tap
        )
    if full_screen:
        display.print_result(host)


def _cues(name: str) -> Cues:
    demos = sorted(path.stem for path in FOLDER.glob("*.json"))
    if name not in demos:
        raise RefereeError(f"There is no demo of {name!r}. Choose from: {', '.join(demos)}.")
    return Cues.model_validate_json(cues_path(name).read_bytes())
