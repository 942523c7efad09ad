"""Whether a skip is caught: flawless tellings with a card left out, or with prose in its place."""

import argparse
import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks import prose
from benchmarks.accuracy import describe
from benchmarks.batch import deck_of, judge_batch
from benchmarks.cases import SPLITS, Case, add_language_option, spread, tellings
from benchmarks.measures import Share, Turn, measure
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.cards.model import Card

# Each row's kinds of case, and its target.
ROWS = {
    "prose, both": (("replaced", "ramble"), "missed fouls <= 8%, right unasked >= 85%"),
    "- replaced": (("replaced",), ""),
    "- ramble": (("ramble",), ""),
    "skipped, both": (("cut", "untold"), "right >= 96%, right unasked >= 85%"),
    "- cut": (("cut",), ""),
    "- untold": (("untold",), ""),
}
CLAUSE_END = re.compile(r"[,.!?;:]")


def naming(cards: Sequence[Card]) -> re.Pattern[str]:
    words = (re.escape(word) for card in cards for word in (card.name, *card.terms))
    return re.compile(rf"\b({'|'.join(words)})(e?s)?\b", re.IGNORECASE)


def around(case: Case, index: int) -> tuple[str, str]:
    """The text without a card's part of the story: all between the clauses of its neighbours' terms."""
    text = case["text"]
    spans = [(0, 0), *(term["span"] for term in case["gold"]["terms"]), (len(text), len(text))]
    (_, since), (start, end), (until, _) = spans[index : index + 3]
    first = min((mark.end() for mark in CLAUSE_END.finditer(text, since, start)), default=since)
    last = max((mark.end() for mark in CLAUSE_END.finditer(text, end, until)), default=end)
    return text[:first], text[last:]


def variants(case: Case, passages: Sequence[str], others: Sequence[str]) -> Iterator[Case]:
    """The four kinds of case from one flawless telling. `others` are the cards that its deck may have."""
    chance, pile, deck = random.Random(case["id"]), case["pile"], load_deck(deck_of(case))
    cards = find_cards(deck, [*pile, *case["removed"]])

    def made(kind: str, parts: Sequence[str], skipped: str | None, pile: list[str] = pile) -> Case:
        gold = {"verdict": "mistake" if skipped else "flawless", "mistake": skipped and {"card": skipped}}
        text = " ".join(filter(None, map(str.strip, parts)))
        changed = {"id": f"{case['id']}-{kind}", "kind": kind, "pile": pile, "text": text}
        return case | changed | {"gold": gold | {"terms": []}}

    def is_gone(index: int) -> bool:
        return not naming([cards[index]]).search(" ".join(around(case, index)))

    def is_untold(other: str) -> bool:
        is_new = other not in (*pile, *case["removed"])
        return is_new and not naming(find_cards(deck, [other])).search(case["text"])

    index = next(filter(is_gone, chance.sample(range(len(pile)), len(pile))), None)
    if index is None:
        return
    before, after = around(case, index)
    in_play = naming(cards)
    talk = next(each for each in chance.sample(passages, len(passages)) if not in_play.search(each))
    yield made("replaced", [before, talk, after], pile[index])
    yield made("ramble", [before, talk, case["text"][len(before) :]], None)
    yield made("cut", [before, after], pile[index])
    extra = next(filter(is_untold, chance.sample(others, len(others))))
    yield made("untold", [case["text"]], extra, [*pile[:index], extra, *pile[index:]])


def cases(split: str, shared: Path, limit: int | None = None) -> list[Case]:
    sources = [prose.sentences(shared, source, split) for source in prose.sources()]
    passages = [
        [" ".join(source[start : start + 1 + start % 2]) for start in range(len(source))]
        for source in sources
    ]
    every = tellings(split)
    flawless = spread([case for case in every if not case["gold"]["mistake"]], limit)
    others = {
        deck: sorted({card for case in every if case["deck"] == deck for card in case["pile"]})
        for deck in {case["deck"] for case in flawless}
    }
    return [
        variant
        for place, case in enumerate(flawless)
        for variant in variants(case, passages[place % len(passages)], others[case["deck"]])
    ]


def report(turns: Sequence[Turn]) -> Iterator[str]:
    names = ("right", "right unasked", "missed fouls", "false fouls", "surely wrong")
    yield f"{'':<14}" + "".join(f"{name:>15}" for name in names) + "  target"
    for label, (kinds, target) in ROWS.items():
        group = [turn for turn in turns if turn.case["kind"] in kinds]
        unasked = Share.true([turn.right and not turn.doubted for turn in group])
        shares = measure(group) | {"right unasked": unasked}
        cells = (
            f"{share.percent:.0f}% {share.count}/{share.of}" if share.of else "-"
            for share in map(shares.get, names)
        )
        yield f"{label:<14}" + "".join(f"{cell:>15}" for cell in cells) + f"  {target}".rstrip()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.skips", description=__doc__)
    parser.add_argument("--split", choices=SPLITS, default="heldout")
    add_language_option(parser)
    parser.add_argument(
        "--shared", type=Path, default=Path("../shared"), help="the folder that holds people/"
    )
    parser.add_argument("--limit", type=int, metavar="N", help="at most N tellings, evenly spread")
    parser.add_argument("--wrong", action="store_true", help="list the wrong cases of the tuning split")
    args = parser.parse_args()
    if args.wrong and args.split != "tuning":
        parser.error("--wrong needs --split tuning: a held-out case that has been looked at is spent")
    made = cases(args.split, args.shared, args.limit)
    turns = [
        turn
        for deck in dict.fromkeys(map(deck_of, made))
        for turn in judge_batch([case for case in made if deck_of(case) == deck]).turns
    ]
    if args.wrong:
        print(*(describe(turn) for turn in turns if not turn.right), sep="\n")
    print(f"Split: {args.split}", *report(turns), sep="\n")


if __name__ == "__main__":
    main()
