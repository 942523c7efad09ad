"""How right and how quick the referee is with a phone 25 cm from the storyteller's mouth."""

import argparse
import time
import zlib
from collections.abc import Iterator

import numpy as np

from benchmarks.accuracy import describe
from benchmarks.cases import DEFAULT_DECK, Case, parse_split_options, spread
from benchmarks.delay import TAIL_SECONDS, summary
from benchmarks.hecklers import BREAKS_IN_EVERY, chosen_cases, report
from benchmarks.heckles import heckled
from benchmarks.measures import Event, Turn, reveal_delays
from benchmarks.phone.network import NETWORKS, Laptop, packets
from voice_referee.audio.frames import SAMPLE_RATE, Samples, seconds
from voice_referee.audio.phone.feed import PhoneFeed
from voice_referee.audio.phone.with_phone import WithPhone
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.session.models import Models
from voice_referee.session.settings import Settings
from voice_referee.session.single_telling import SingleTelling

WITHOUT_NETWORK = {"laptop": 0, "wired": 1}
"""For comparison: the laptop alone, and the phone's sound as if it were the laptop's own."""


def judge(models: Models, case: Case, heard: Samples, args: argparse.Namespace) -> tuple[Turn, list[Event]]:
    chance, feed = np.random.default_rng(zlib.crc32(case["id"].encode())), PhoneFeed()
    lost_at = chance.uniform(0.3, 0.7) * seconds(heard[0])
    if args.live:  # So that the end of the input does not hurry the last card.
        heard = np.pad(heard, ((0, 0), (0, TAIL_SECONDS * SAMPLE_RATE)))
    if args.network in WITHOUT_NETWORK:
        laptop = Laptop(heard[WITHOUT_NETWORK[args.network]], iter(()), feed, paced=args.live)
    else:
        feed.wanted = "phone"
        laptop = Laptop(heard[0], packets(heard[1], args.network, chance, lost_at), feed, paced=args.live)
    deck, events = load_deck(DEFAULT_DECK), []
    telling = SingleTelling(
        models,
        deck,
        find_cards(deck, case["pile"]),
        find_cards(deck, case["removed"]),
        lambda: None,
        lambda reveal: events.append(
            {"event": "reveal", **reveal.as_json(), "arrived": time.monotonic() - laptop.began}
        ),
    )
    source = WithPhone(laptop, feed)
    verdict = telling.live(lambda: source) if args.live else telling.replayed(source)
    source.close()
    return Turn(case, verdict.as_json()), events


def measured(args: argparse.Namespace) -> Iterator[str]:
    models, turns, named, every_card = Models(Settings()), [], [], []
    models.both(load_deck(DEFAULT_DECK), live=args.live)[0].result()
    for number, case in enumerate(spread(chosen_cases(args.corpus, args.split), args.limit)):
        mixed = heckled(
            case,
            number,
            "phone",
            args.shared,
            heldout=args.split == "heldout",
            count=int(args.heckler),
            breaks_in=number % BREAKS_IN_EVERY == 2,
        )
        case = mixed.case | {"heckle": next(iter(mixed.heckles), None)}
        turn, events = judge(models, case, mixed.samples, args)
        turns.append(turn)
        named += reveal_delays(case, events)
        every_card += reveal_delays(case, events, named_only=False)
        if args.wrong and (turn.doubted or not turn.right):
            yield f"{describe(turn)}\n  heckle: {case['heckle']}"
    yield from report(turns)
    twice = sum(len(turn.reveals) - len({each["card"] for each in turn.reveals}) for turn in turns)
    yield f"cards that flipped twice: {twice}"
    if args.live:
        yield f"reveal delay: {summary(named)}"
        in_time = sum(late <= 1 for late in every_card)
        yield f"within 1 s, figurative cards too: {in_time} of {len(every_card)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.phone", description=__doc__)
    parser.add_argument("--network", choices=(*NETWORKS, *WITHOUT_NETWORK), default="good")
    parser.add_argument("--heckler", action="store_true", help="another player names a card or laughs")
    parser.add_argument("--live", action="store_true", help="at the pace of speech, to time the cards")
    parser.add_argument("--limit", type=int, metavar="N", help="tellings, evenly spread")
    args = parse_split_options(parser)
    print(f"Split: {args.split}. Network: {args.network}", flush=True)
    for line in measured(args):
        print(line, flush=True)


if __name__ == "__main__":
    main()
