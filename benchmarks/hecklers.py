"""How often the referee is right unasked when another player names a card or laughs."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.accuracy import describe
from benchmarks.batch import deck_of, judge_batch
from benchmarks.cases import DEFAULT_DECK, Case, parse_split_options, spoken_cases, spread
from benchmarks.heckles import KINDS, PLACES, heckled
from benchmarks.measures import Share, Turn, measure
from voice_referee.audio.files import write_audio

TARGET = 85
TELLINGS = 40
BREAKS_IN_EVERY = 3


def chosen_cases(corpus: Path, split: str, *, to_fit: bool = False) -> list[Case]:
    """Every other tuning telling is for fitting, and the rest for measuring."""
    cases = [case for case in spoken_cases(corpus, split, "quiet") if deck_of(case) == DEFAULT_DECK]
    return cases[to_fit::2] if split == "tuning" else cases


def mixed_cases(args: argparse.Namespace, folder: Path) -> Iterator[Case]:
    for number, case in enumerate(spread(chosen_cases(args.corpus, args.split), args.limit)):
        heldout, count = args.split == "heldout", 0 if args.alone else 1
        mixed = heckled(
            case,
            number,
            args.room,
            args.shared,
            heldout=heldout,
            count=count,
            breaks_in=number % BREAKS_IN_EVERY == 2,
        )
        write_audio(path := folder / f"{case['id']}.flac", mixed.samples)
        yield mixed.case | {"audio": str(path), "heckle": next(iter(mixed.heckles), None)}


def groups(turns: list[Turn]) -> Iterator[tuple[str, list[Turn]]]:
    yield "all", turns
    heckles = [(turn, turn.case["heckle"]) for turn in turns if turn.case["heckle"]]
    for kind in dict.fromkeys(KINDS):
        yield f"- {kind}", [turn for turn, heckle in heckles if heckle.kind == kind]
    for place in PLACES:
        yield f"- {place}", [turn for turn, heckle in heckles if heckle.place == place]
    for label, same_sex in (("- same sex", True), ("- other sex", False)):
        yield label, [turn for turn, heckle in heckles if heckle.same_sex == same_sex]


def report(turns: list[Turn]) -> Iterator[str]:
    yield f"{'':<14}" + "".join(f"{name:>14}" for name in ("right unasked", *measure([])))
    for label, group in groups(turns):
        if group:
            shares = (
                Share.true([turn.right and not turn.doubted for turn in group]),
                *measure(group).values(),
            )
            cells = (f"{each.percent:.0f}% {each.count}/{each.of}" if each.of else "-" for each in shares)
            yield f"{label:<14}" + "".join(f"{cell:>14}" for cell in cells)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hecklers", description=__doc__)
    parser.add_argument("--room", choices=("quiet", "table"), default="quiet")
    parser.add_argument("--limit", type=int, default=TELLINGS, metavar="N", help="tellings, evenly spread")
    parser.add_argument("--alone", action="store_true", help="the same tellings with no heckler")
    parser.add_argument("options", nargs="*", help="after --: options for judge, such as --engine vosk")
    args = parse_split_options(parser)
    with tempfile.TemporaryDirectory() as folder:
        turns = judge_batch(list(mixed_cases(args, Path(folder))), args.options).turns
    for turn in turns:
        if args.wrong and (turn.doubted or not turn.right):
            print(describe(turn), f"  heckle: {turn.case['heckle']}", sep="\n")
    print(
        f"Split: {args.split}. Room: {args.room}. Target: {TARGET}% right unasked", *report(turns), sep="\n"
    )


if __name__ == "__main__":
    main()
