"""Speaking over the referee: python -m benchmarks.barge_in --split tuning"""

import argparse
from collections.abc import Iterable
from statistics import median

from benchmarks.barge_in import scenes
from benchmarks.barge_in.room import Conditions
from benchmarks.cases import SPLITS, add_folder_options, spread


def report(name: str, trials: Iterable[scenes.Trial], *, show_wrong: bool) -> None:
    if not (done := list(trials)):
        return
    taken, wrong = sum(each.taken for each in done), sum(each.wrong for each in done)
    stops = [each.stopped_after for each in done if each.stopped_after is not None]
    stopping = f"; gave way in {len(stops)}, after a median {median(stops):.1f} s" if stops else ""
    print(
        f"{name}: {taken}/{len(done)} taken ({taken / len(done):.0%}), {wrong} mistaken{stopping}", flush=True
    )
    for each in done if show_wrong else ():
        if not each.taken:
            print(f"  {each.name}{' MISTAKEN' * each.wrong}, heard as {each.heard!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=SPLITS, default="tuning")
    parser.add_argument("--stories", type=int, default=16)
    parser.add_argument("--answers", type=int, default=2 * len(scenes.REPLIES))
    parser.add_argument("--minutes", type=float, default=3, help="of the referee's own voice alone")
    parser.add_argument("--above", type=float, default=6, help="dB of the referee's voice over the player's")
    parser.add_argument("--near", action="store_true", help="the player is not across the table")
    parser.add_argument("--crowd", action="store_true", help="add one, 10 dB below the player")
    parser.add_argument("--wrong", action="store_true", help="show what was not taken")
    add_folder_options(parser)
    args = parser.parse_args()
    conditions = Conditions(
        args.split == "heldout", args.above, args.near, args.shared if args.crowd else None
    )
    cases = spread(scenes.tellings(args.corpus, args.split), args.stories) if args.stories else []
    report("stories", (scenes.story(*each, conditions) for each in enumerate(cases)), show_wrong=args.wrong)
    report("answers", (scenes.answer(at, conditions) for at in range(args.answers)), show_wrong=args.wrong)
    spoken, words, triggered, number = 0.0, 0, [], 0
    while spoken < 60 * args.minutes:
        length, heard, news = scenes.alone(number, conditions)
        spoken, words, triggered, number = spoken + length, words + heard, triggered + news, number + 1
    if spoken:
        print(f"alone: {spoken / 60:.1f} min of its voice, {words} words heard, {len(triggered)} triggered")
        for each in triggered:
            print(f"  {each}")


if __name__ == "__main__":
    main()
