"""`voice-referee judge`: one telling against a pile. docs/interfaces.md fixes what it prints."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voice_referee.cli.deck_notes import name_skipped
from voice_referee.cli.listening import add_engine_options
from voice_referee.errors import RefereeError
from voice_referee.terminal.progress import announce_loading
from voice_referee.terminal.text import one_line

if TYPE_CHECKING:
    from voice_referee.api import Referee, Reveal, Verdict

REASONS = {
    "forgotten": "{card} was never told",
    "out_of_order": '"{term}" came while {card} was due',
    "removed_card": '"{term}" names a removed card; {card} was due',
    "wrong_term": "a list of guesses is no story; {card} was due",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pile", type=_cards, action="extend", metavar="CARDS", help="in order: rat,kraken,parrot"
    )
    parser.add_argument(
        "--removed", type=_cards, action="extend", metavar="CARDS", help="cards that may not be named"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON event a line")
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a recording, or - for 16 kHz mono 16-bit PCM (default: the microphone)",
    )
    source.add_argument("--text", help="a typed telling")
    source.add_argument("--batch", type=Path, metavar="CASES", help="a file with one JSON case a line")
    parser.add_argument("--deck", help="a built-in deck or a deck file")
    parser.add_argument("--mic", metavar="NAME", help="a part of the microphone's name")
    add_engine_options(parser)


def _cards(listed: str) -> list[str]:
    return [card.strip() for card in listed.split(",") if card.strip()]


def run(args: argparse.Namespace) -> int:
    if args.batch and (args.pile or args.removed):
        raise RefereeError("with --batch, each case brings its own pile and removed cards")
    if not args.batch and args.pile is None:
        raise RefereeError("name the cards with --pile, such as --pile rat,kraken,parrot")

    name_skipped(args.deck)
    announce_loading()

    from voice_referee.api import Referee
    from voice_referee.cards.loading import DEFAULT_DECK

    deck = args.deck or DEFAULT_DECK
    if args.batch:
        from voice_referee.cli.batch import judge_batch

        for event in judge_batch(Referee(deck, engine=args.engine, model=args.model), args.batch):
            _print_json(event)
        return 0
    report = _JsonReport() if args.json else _PlainReport(typed=args.text is not None)
    referee = Referee(
        deck, engine=args.engine, model=args.model, on_listening=report.listening, on_reveal=report.reveal
    )
    report.verdict(_judge(referee, args))
    return 0


def _judge(referee: "Referee", args: argparse.Namespace) -> "Verdict":
    cards = args.pile, args.removed or ()
    if args.text is not None:
        return referee.judge_text(args.text, *cards)
    if args.file == "-":
        from voice_referee.audio.pipe import Pipe

        return referee.judge_live(lambda: Pipe(sys.stdin.buffer), *cards)
    if args.file is not None:
        return referee.judge_recording(args.file, *cards)

    from voice_referee.audio import devices
    from voice_referee.audio.choice import DeviceChoice
    from voice_referee.audio.microphone import Microphone

    devices.find("microphone", args.mic)  # Before any model is fetched for nothing.
    return referee.judge_live(
        lambda: Microphone(DeviceChoice(args.mic), on_change=_warn_of_change, on_problem=_warn), *cards
    )


def _warn(line: str) -> None:
    print(line, file=sys.stderr)


def _warn_of_change(present: bool) -> None:
    _warn("the microphone is back" if present else "the microphone is gone: plug it in again")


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
    def __init__(self, typed: bool) -> None:
        self._typed = typed

    def listening(self) -> None:
        if not self._typed:
            print("Listening...", flush=True)

    def reveal(self, reveal: "Reveal") -> None:
        time = "" if self._typed else f" at {reveal.at:.1f} s"
        print(one_line(f'  {reveal.card}: "{reveal.term}"{time}'), flush=True)

    def verdict(self, verdict: "Verdict") -> None:
        foul = verdict.mistake
        line = (
            "Flawless."
            if foul is None
            else f"Mistake: {REASONS[foul.kind].format(card=foul.card, term=foul.term)}."
        )
        print(one_line(line + " (A close call: in a game, the table would decide.)" * verdict.doubt))
