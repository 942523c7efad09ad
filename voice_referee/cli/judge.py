"""`voice-referee judge`: one telling against a pile. docs/interfaces.md fixes what it prints."""

import argparse
import json
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voice_referee.cli.deck_notes import name_skipped
from voice_referee.cli.options import add_engine_options, explained
from voice_referee.errors import RefereeError
from voice_referee.language.current import language
from voice_referee.language.messages import worded
from voice_referee.terminal.progress import announce_loading
from voice_referee.terminal.text import one_line

if TYPE_CHECKING:
    from voice_referee.api import Referee, Reveal, Verdict


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pile", type=_cards, action="extend", **explained("help.judge-pile"))
    parser.add_argument("--removed", type=_cards, action="extend", **explained("help.judge-removed"))
    parser.add_argument("--json", action="store_true", help=worded("help.judge-json"))
    source = parser.add_mutually_exclusive_group()
    source.add_argument("file", nargs="?", **explained("help.judge-file"))
    source.add_argument("--text", help=worded("help.judge-text"))
    source.add_argument("--batch", type=Path, **explained("help.judge-batch"))
    parser.add_argument("--deck", metavar=worded("deck.value-deck"), help=worded("help.judge-deck"))
    parser.add_argument("--mic", **explained("help.mic"))
    add_engine_options(parser)


def _cards(listed: str) -> list[str]:
    return [card.strip() for card in listed.split(",") if card.strip()]


def run(args: argparse.Namespace) -> int:
    if args.batch and (args.pile or args.removed):
        raise RefereeError("judge.batch-with-pile")
    if not args.batch and args.pile is None:
        raise RefereeError("judge.no-pile")

    name_skipped(args.deck)
    announce_loading()

    from voice_referee.api import Referee

    make = partial(Referee, args.deck or None, engine=args.engine, model=args.model)
    if args.batch:
        from voice_referee.cli.batch import judge_batch

        referee_for = cache(lambda code: make(language=code))
        referee_for(language())  # A bad deck is refused once, not for each case.
        for event in judge_batch(referee_for, args.batch):
            _print_json(event)
        return 0
    report = _JsonReport() if args.json else _PlainReport(partial(_names, args), typed=args.text is not None)
    referee = make(language=language(), on_listening=report.listening, on_reveal=report.reveal)
    report.verdict(_judge(referee, args))
    return 0


def _judge(referee: "Referee", args: argparse.Namespace) -> "Verdict":
    cards = args.pile, args.removed or ()
    if args.text is not None:
        return referee.judge_text(args.text, *cards)
    if args.file not in (None, "-"):
        return referee.judge_recording(args.file, *cards)

    from voice_referee.audio import devices
    from voice_referee.audio.choice import DeviceChoice
    from voice_referee.session import sources

    if args.file:
        return referee.judge_live(sources.standard_input, *cards)
    devices.find("microphone", args.mic)  # Before any model is fetched for nothing.
    return referee.judge_live(
        lambda: sources.microphone(DeviceChoice(args.mic), _warn_of_change, _warn), *cards
    )


def _names(args: argparse.Namespace) -> dict[str, str]:
    from voice_referee.cards.loading import DEFAULT_DECK, find_cards, load_deck

    cards = find_cards(load_deck(args.deck or DEFAULT_DECK), [*args.pile, *(args.removed or ())])
    return {card.id: card.name for card in cards}


def _warn(line: str) -> None:
    print(line, file=sys.stderr)


def _warn_of_change(present: bool) -> None:
    _warn(worded("judge.microphone-back" if present else "judge.microphone-gone"))


def _print_json(event: dict[str, Any]) -> None:
    print(json.dumps(event), flush=True)


class _JsonReport:
    def listening(self) -> None:
        _print_json({"event": "listening"})

    def reveal(self, reveal: "Reveal") -> None:
        _print_json({"event": "reveal", **reveal.as_json()})

    def verdict(self, verdict: "Verdict") -> None:
        _print_json(verdict.as_json())


class _PlainReport:
    def __init__(self, names: Callable[[], dict[str, str]], typed: bool) -> None:
        """`names` gives the cards' names by their ids. It is asked once the pile has been accepted."""
        self._names = cache(names)
        self._typed = typed

    def listening(self) -> None:
        if not self._typed:
            self._names()  # Now, and not as the first card is told.
            print(worded("judge.listening"), flush=True)

    def reveal(self, reveal: "Reveal") -> None:
        key = "judge.reveal" if self._typed else "judge.timed-reveal"
        line = worded(key, card=self._names()[reveal.card], term=reveal.term, at=round(reveal.at, 1))
        print(one_line(f"  {line}"), flush=True)

    def verdict(self, verdict: "Verdict") -> None:
        if foul := verdict.mistake:
            line = worded(f"judge.mistake-{foul.kind}", card=self._names()[foul.card], term=foul.term)
        else:
            line = worded("judge.flawless")
        print(one_line(f"{line} {worded('judge.close-call')}" if verdict.doubt else line))
