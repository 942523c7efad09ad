"""`voice-referee deck`: check a deck, try a term on a card, print the cards."""

import argparse
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from voice_referee.cli.deck_notes import list_skipped, name_skipped
from voice_referee.errors import RefereeError
from voice_referee.terminal.progress import spinner
from voice_referee.terminal.text import one_line

if TYPE_CHECKING:
    from voice_referee.cards.model import Deck

_DECK_HELP = "seemannsgarn (the default), crime, fairy-tale, or a deck file"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    check = actions.add_parser("check", help="read a deck and point out cards that could be confused")
    check.add_argument("--list", action="store_true", help="also list the cards as they were read")
    check.set_defaults(action=_check)

    attempt = actions.add_parser("try", help="show how some words are judged for a card, and why")
    attempt.add_argument("card", metavar="CARD", help="a card of the deck, or any other word")
    attempt.add_argument("words", metavar="WORDS", nargs="+", help="a term or a sentence")
    attempt.add_argument("--deck", help=_DECK_HELP)
    attempt.set_defaults(action=_try)

    sheet = actions.add_parser("print", help="make a sheet of cards to cut out")
    sheet.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: DECK-cards.html, here")
    sheet.set_defaults(action=_print)

    for action in (check, sheet):
        either = action.add_mutually_exclusive_group()
        either.add_argument("named", metavar="DECK", nargs="?", help=_DECK_HELP)
        either.add_argument("--deck", help="the same")


def run(args: argparse.Namespace) -> int:
    from voice_referee.cards.loading import DEFAULT_DECK

    args.action(getattr(args, "named", None) or args.deck or DEFAULT_DECK, args)
    return 0


def _load(named: str) -> "Deck":
    from voice_referee.cards.loading import load_deck

    deck = load_deck(named)
    name_skipped(named)
    return deck


def _check_piles(named: str, args: argparse.Namespace) -> bool:
    """Whether it is a file with several piles for Tale Weavers, whose cards are not told apart by ear."""
    from voice_referee.cards.loading import deck_file
    from voice_referee.cards.notes import Notes
    from voice_referee.cards.weaving_deck import own_piles

    path, piles = deck_file(named), None
    with suppress(RefereeError):  # It may still be a good list of motifs.
        piles = own_piles(path, Notes()) if path else None
    if not piles or sum(map(bool, piles.values())) < 2:
        return False
    list_skipped(named, as_piles=True)
    counts = ", ".join(_count(len(cards), kind) for kind, cards in piles.items())
    _say(f"{Path(named).stem}: {counts}, for Tale Weavers.")
    for kind, cards in piles.items() if args.list else ():
        for card in cards:
            _say(f"  {kind}: {card}")
    return True


def _check(named: str, args: argparse.Namespace) -> None:
    from voice_referee.cards.loading import load_deck

    if _check_piles(named, args):
        return
    deck = load_deck(named)
    list_skipped(named)
    worded = sum(bool(card.terms or card.hints) for card in deck.cards)
    pictured = sum(bool(card.picture) for card in deck.cards)
    _say(f"{deck.name}: {_count(len(deck.cards), 'card')}, {worded} with terms, {pictured} with pictures.")
    for card in deck.cards if args.list else ():
        _say(f"  {card.name}: {', '.join(card.terms)}" if card.terms else f"  {card.name}")
    with spinner("Comparing the cards"):
        from voice_referee.cards.model import Deck
        from voice_referee.judging.confusions import find_confusions
        from voice_referee.judging.scoring.matcher import Matcher

        # Only names are compared, so the matcher need not learn the deck.
        confusions = find_confusions(deck.cards, Matcher(Deck(deck.name, ())))
    if not confusions:
        _say("No two cards are easy to confuse.")
        return
    _say(f"{_count(len(confusions), 'pair')} could be confused:")
    for confusion in confusions:
        _say(f"  {confusion.first.name} / {confusion.second.name}: {confusion.reason}")


def _try(named: str, args: argparse.Namespace) -> None:
    from voice_referee.cards.loading import find_cards

    deck = _load(named)
    (card,) = find_cards(deck, [args.card])
    if card not in deck.cards:
        _say(f"{deck.name} has no card {card.name}, so it is known by its name alone.")
    with spinner("Weighing the words"):
        from voice_referee.judging.scoring.matcher import Matcher

        found = Matcher(deck).explain(card, " ".join(args.words))
    if found.reveals:
        when_due = "reveals it at once"
    elif found.in_hindsight:
        when_due = "does not reveal it at once, but counts when the referee looks back before a foul"
    else:
        when_due = "does not reveal it"
    _say(f"Card:        {card.name}")
    _say(f'Term:        "{found.term}" ({found.score:.0%} sure)' if found.term else "Term:        none")
    _say(f"Why:         {found.reason}")
    _say(f"When due:    {when_due}")
    _say(f"Out of turn: {'a foul' if found.is_foul_out_of_turn else 'no foul'}")


def _print(named: str, args: argparse.Namespace) -> None:
    from voice_referee.cards.names import card_id
    from voice_referee.cards.sheet import printable_sheet

    deck = _load(named)
    path: Path = args.output or Path(f"{card_id(deck.name)[:40] or 'deck'}-cards.html")
    if path.suffix.lower() not in (".html", ".htm"):
        raise RefereeError(f"the sheet is a web page, so {path.name} must end in .html")
    path.write_text(printable_sheet(deck), encoding="utf-8")
    _say(f"Wrote {_count(len(deck.cards), 'card')} to {path}. Open it in a browser and print it.")


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def _say(line: str) -> None:
    print(one_line(line), flush=True)
