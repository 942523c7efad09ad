"""The `voice-referee` command: picks a subcommand and turns what goes wrong into one line."""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn, Protocol, cast

from voice_referee.cli.language import follow_deck, list_in_help, take_language
from voice_referee.cli.signals import Interruption
from voice_referee.cli.solo import SoloCommand
from voice_referee.discovery import solo_commands
from voice_referee.errors import RefereeError
from voice_referee.language.faults import argparse_words, described
from voice_referee.language.messages import worded
from voice_referee.terminal.text import one_line

PROGRAM = "voice-referee"
DEFAULT_SUBCOMMAND = "table"
GAME_COMMANDS = ("table", "play", "demo")
TOOL_COMMANDS = ("judge", "deck", "models", "doctor")
"""Each of both is a module of this package. The games' own commands are listed between them."""

BAD_INPUT = 2
BROKEN_PIPE = 141


class Subcommand(Protocol):
    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, args: argparse.Namespace) -> int:
        """Do the job and give the exit status. Heavy imports belong in here, so that `--help` is quick."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RefereeError("cli.usage-error", problem=message, command=self.prog)


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_process()
    interruption = Interruption()
    try:
        with interruption:
            status = _dispatch(list(sys.argv[1:] if argv is None else argv))
            sys.stdout.flush()
    except KeyboardInterrupt:
        return interruption.status
    except BrokenPipeError:
        # Python flushes standard output again at exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except ImportError as error:
        if "DLL load failed" not in str(error):  # not a message
            raise
        # ONNX Runtime and spaCy need it on Windows, and their wheels do not bring it. Fluent is pure Python.
        print(f"{PROGRAM}: {worded('cli.missing-runtime', error=one_line(str(error)))}", file=sys.stderr)
        return BAD_INPUT
    except (RefereeError, OSError) as error:
        print(f"{PROGRAM}: {one_line(described(error))}", file=sys.stderr)
        return BAD_INPUT
    return status


def subcommands() -> dict[str, str]:
    """Each with the key of its help."""
    solo = solo_commands()
    return {name: solo.get(name, f"help.command-{name}") for name in (*GAME_COMMANDS, *solo, *TOOL_COMMANDS)}


def _prepare_process() -> None:
    # Read when numpy loads. Our matrices are small, and spinning BLAS threads take a core from hearing.
    for library in ("OMP", "OPENBLAS", "MKL", "BLIS"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
    # Loading spaCy makes a great many lasting objects, and looking for garbage among them slows the start.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")


def _dispatch(words: list[str]) -> int:
    # Its own catalogues are found by the system's locale, and Python comes with none.
    argparse._ = argparse_words  # type: ignore[attr-defined]
    language, words = take_language(_Parser(prog=PROGRAM, add_help=False), words)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, DEFAULT_SUBCOMMAND)
    name = words[0]
    subcommand: Subcommand
    if name in (*GAME_COMMANDS, *TOOL_COMMANDS):
        key = f"help.command-{name}"
        subcommand = cast(Subcommand, importlib.import_module(f"voice_referee.cli.{name}"))
    elif name in solo_commands():
        key = solo_commands()[name]
        subcommand = SoloCommand(name, key)
    else:
        return _overview(words)
    parser = _Parser(prog=f"{PROGRAM} {name}", description=worded(f"{key}.description"))
    subcommand.add_arguments(parser)
    list_in_help(parser)
    args = parser.parse_args(words[1:])
    args.language = language
    follow_deck(args)
    return subcommand.run(args)


def _overview(words: list[str]) -> int:
    """Answers `--help`, `--version` and a word that is no subcommand."""
    parser = _Parser(prog=PROGRAM, description=worded("help.program"), epilog=worded("help.program.more"))
    parser.add_argument("--version", action="store_true", help=worded("help.version"))
    list_in_help(parser)
    commands = parser.add_subparsers(title=worded("help.commands"), metavar=worded("help.commands.value"))
    for name, key in subcommands().items():
        commands.add_parser(name, help=worded(key))
    parser.parse_args(words)

    from importlib.metadata import version

    print(PROGRAM, version(PROGRAM))
    return 0
