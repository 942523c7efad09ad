"""python -m benchmarks.weaves [--part tuning] [--spoken] [--errors]"""

import argparse
from collections.abc import Iterator

from benchmarks.cases import add_language_option
from benchmarks.weaves.measure import Hearing, rounds, typed, verdicts
from voice_referee.cards.model import Deck
from voice_referee.hearing.words import Heard
from voice_referee.judging.scoring.matcher import Matcher

PARTS = ("held_out", "tuning", "jokes_blind", "jokes_tuning")


def spoken(heldout: bool) -> Hearing:
    from benchmarks.speak import speak, voice_for
    from voice_referee.hearing.engines import open_engine

    engine = open_engine(live=False, careful=False)

    def hear(text: str) -> Iterator[Heard]:
        engine.reset()
        yield engine.hear(speak(text, voice_for(text, heldout=heldout)).samples)
        yield engine.flush()

    return hear


def main() -> None:
    parser = argparse.ArgumentParser(description="How often the referee is right about weaves.")
    parser.add_argument("--part", choices=PARTS, default="held_out")
    parser.add_argument("--spoken", action="store_true", help="hear synthetic speech instead of reading text")
    parser.add_argument("--errors", action="store_true", help="list the wrong verdicts")
    add_language_option(parser)
    args = parser.parse_args()

    if args.errors and args.part == "jokes_blind":
        parser.error("the blind rounds are not to be read")
    hearing = spoken("tuning" not in args.part) if args.spoken else typed
    results = list(verdicts(Matcher(Deck("", ())), rounds(args.part), hearing))
    for question in ("worked in", "borrowing"):
        asked = [verdict for verdict in results if verdict.question == question]
        for kind in (None, *sorted({verdict.kind for verdict in asked})):
            right = [verdict.right for verdict in asked if kind in (None, verdict.kind)]
            label = f"  {kind}" if kind else question
            print(f"{label:22}{sum(right):4} of {len(right):<4}{sum(right) / len(right):6.1%}")
    for verdict in results:
        if args.errors and not verdict.right:
            print(f"{verdict.question}, {verdict.kind}: [{verdict.card}] {verdict.text}")


if __name__ == "__main__":
    main()
