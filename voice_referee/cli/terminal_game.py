"""One game in the terminal, from its options to the line that says how it stands."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from voice_referee.audio import devices
from voice_referee.audio.files import Recording
from voice_referee.audio.pipe import Pipe
from voice_referee.cli import display
from voice_referee.cli.deck_notes import name_skipped
from voice_referee.cli.options import sound_settings
from voice_referee.errors import RefereeError
from voice_referee.host.game import Game
from voice_referee.host.options import GameOptions
from voice_referee.host.registry import deck_format_of, default_game, options_for, script_of
from voice_referee.host.saving.saved_games import find_saved
from voice_referee.rules.base import Event
from voice_referee.session.session import Session, print_problem
from voice_referee.terminal.progress import announce_loading

if TYPE_CHECKING:
    from voice_referee.host.host import Host


def play(
    args: argparse.Namespace, name: str | None, players: tuple[str, ...] | None, values: dict[str, object]
) -> int:
    """`args` has the input options; `values` are the game's own, with None for a default."""
    full_screen = display.has_terminal() and not (args.json or args.no_screen or args.audio == "-")
    has_screen = full_screen or (args.json and not args.no_screen)
    show = display.printer(args)

    def new_game(name: str, players: tuple[str, ...]) -> Game:
        options = options_for(name, players=players, screen=has_screen, **values)
        if args.typed and full_screen:
            options = _patient_with_typists(options)
        name_skipped(options.deck, deck_format_of(name))
        return Game.new(options)

    # All that can be refused is, before any model is loaded.
    game = None
    try:
        if args.resume is not None:
            game = _resumed(args.resume, {"game": name, "players": players, **values}, screen=has_screen)
        elif players is not None:
            game = new_game(name or default_game(), players)
        elif args.audio:
            raise RefereeError("--audio needs the players' names, as in --players Aaron,Silke")
        elif name:
            script_of(name)
        recording = Recording(args.audio) if args.audio not in (None, "-") else None
        if not args.typed and not args.audio:
            devices.find("microphone", args.mic)

        real_time = display.has_audience(args) if recording else full_screen or not args.typed
        settings = replace(
            sound_settings(args), hears=not args.typed, real_time=real_time, waits=bool(args.audio)
        )
        with Session(settings) as session:
            announce_loading()
            if not game:
                from voice_referee.cli.lobby import set_up

                game = new_game(*set_up(session, name, show))
            host = session.host(game)
            with _ending(host, full_screen=full_screen):
                if recording:
                    display.watch_replay(session, host, recording, full_screen=full_screen, show=show)
                elif full_screen:
                    _play_on_screen(session, host, args)
                else:
                    _play_in_lines(session, host, args, show)
    finally:
        # A game that never began must not hide the one before it from `--resume`.
        if game and not game.resumed and not game.steps:
            game.discard()
    return 0


def _patient_with_typists(options: GameOptions) -> GameOptions:
    """Typing is silent, so silence does not turn the hourglass unless that was asked for."""
    by_default = type(options).model_fields.keys() - options.model_fields_set
    return options.model_copy(update=dict.fromkeys(by_default & {"auto_hourglass"}, 0))


def _resumed(saved: str, given: dict[str, object], *, screen: bool) -> Game:
    for option, value in given.items():
        if value is not None:
            raise RefereeError(
                f"--resume keeps the saved game's options, so leave out {option.replace('_', '-')}"
            )
    return Game.resume(find_saved(saved or None).path, screen=screen)


@contextmanager
def _ending(host: "Host", *, full_screen: bool) -> Iterator[None]:
    """Ctrl-C is the usual way to leave a game that is over, and an interruption of any other."""
    interrupted = False
    try:
        yield
    except KeyboardInterrupt:
        interrupted = not host.over
    if full_screen:
        display.print_result(host)
    for what, reason in host.unsaved.items():
        print_problem(f"{what} could not be saved ({reason})")
    if host.game.steps and not host.over and not host.game.unsaved:
        print("The game is saved. Carry on with: voice-referee play --resume", file=sys.stderr)
    if interrupted:
        raise KeyboardInterrupt


def _play_on_screen(session: Session, host: "Host", args: argparse.Namespace) -> None:
    from voice_referee.terminal.screen import TerminalScreen

    screen = TerminalScreen(host, status="typed" if args.typed else "listening", typed=args.typed)
    session.on_problem = screen.report
    session.downloads.show_with(screen.show_download)
    with session.live(host) as running:
        screen.run(until=lambda: running.wait(0))


def _play_in_lines(
    session: Session, host: "Host", args: argparse.Namespace, show: Callable[[Event], None]
) -> None:
    host.subscribe(show)
    if args.typed:
        from voice_referee.session.replay import replay_lines

        replay_lines(host, sys.stdin)
        return
    with session.live(host, Pipe(sys.stdin.buffer) if args.audio else None) as running:
        show(Event(event="listening"))
        # People may want a rematch; a script wants its last event.
        while not running.wait(display.POLL_SECONDS) and not (args.json and host.over):
            pass
        session.finish_speaking()
