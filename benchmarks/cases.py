"""The labelled tellings in `material/LANGUAGE/tellings/`, as cases for `voice-referee judge --batch`.

A telling is a header and a line of text; `#` starts a comment line.

    id | style | deck | verdict | pile | removed
    The [rat] ate my [boots|boot], so I fired the [big gun=cannon] at [the cheese in the sky~moon].

`[rat]` and `[words|card]` mark a card's name, `[words=card]` a plain synonym and `[words~card]` a figurative
term. The deck `names` stands for cards known by name alone. The verdict follows from the marks, and the
header has to agree with it.
"""

import argparse
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from voice_referee.language.current import DEFAULT_LANGUAGE, choose, language, languages
from voice_referee.paths import cache_folder

Case = dict[str, Any]

SPLITS = ("tuning", "heldout")
DEFAULT_DECK = "seemannsgarn"
NAMES_ALONE = "names"
LATE_GAME_PILE = 15
TIERS = {"|": "name", "=": "synonym", "~": "figurative"}
MARK = re.compile(r"\[([^][|=~]+)(?:([|=~])([^][|=~]+))?\]")


def material(*parts: str) -> Path:
    """The language's cases, and the sentences that are fitted on."""
    return Path(__file__).with_name("material").joinpath(language(), *parts)


def corpus_folder() -> Path:
    """Where synthetic speech is kept unless `--corpus` says otherwise."""
    return cache_folder() / ("corpus" if language() == DEFAULT_LANGUAGE else f"corpus-{language()}")


class _ChooseLanguage(argparse.Action):
    def __call__(self, parser, namespace, code, option_string=None):
        is_usual = getattr(namespace, "corpus", None) == corpus_folder()
        choose(code)
        if is_usual:
            namespace.corpus = corpus_folder()


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=languages(), action=_ChooseLanguage)


def add_folder_options(parser: argparse.ArgumentParser) -> None:
    add_language_option(parser)
    parser.add_argument("--corpus", type=Path, default=corpus_folder(), help="the folder of synthetic speech")
    parser.add_argument(
        "--shared", type=Path, default=Path("../shared"), help="the folder that holds rooms/ and speech/"
    )


def parse_split_options(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """For the benchmarks that judge the tellings of a split."""
    parser.add_argument("--split", choices=SPLITS, default="heldout")
    parser.add_argument("--wrong", action="store_true", help="list the tuning cases that went wrong")
    add_folder_options(parser)
    args = parser.parse_args()
    if args.wrong and args.split != "tuning":
        parser.error("--wrong needs --split tuning: a held-out case that has been looked at is spent")
    return args


def tellings(split: str) -> list[Case]:
    paths = sorted(material("tellings", split).glob("*.txt"))
    return [case for path in paths for case in parse(path.read_text("utf-8"))]


def spoken_cases(corpus: Path, split: str, room: str) -> list[Case]:
    path = corpus / f"{split}-{room}.jsonl"
    if not path.exists():
        options = f"--language {language()} --split {split} --rooms {room}"
        raise SystemExit(f"{path} is missing: python -m benchmarks.synthesise {options}")
    return read_cases(path)


def spread(cases: list[Case], limit: int | None) -> list[Case]:
    """At most `limit` cases, taken evenly from all."""
    if limit is None or limit >= len(cases):
        return cases
    return [cases[index * len(cases) // limit] for index in range(limit)]


def is_late_game(case: Case) -> bool:
    return len(case["pile"]) >= LATE_GAME_PILE


def read_cases(path: Path) -> list[Case]:
    """Reads a batch file, making its audio paths absolute."""
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    return [
        case | {"audio": str(path.parent.resolve() / case["audio"])} if "audio" in case else case
        for case in cases
    ]


def write_cases(path: Path, cases: Iterable[Case], mode: str = "w") -> None:
    with path.open(mode, encoding="utf-8") as file:
        file.writelines(json.dumps(case) + "\n" for case in cases)


def parse(source: str) -> Iterator[Case]:
    lines = [line for line in source.splitlines() if line.strip() and not line.startswith("#")]
    for header, marked in zip(lines[::2], lines[1::2], strict=True):
        try:
            yield _case(header, marked)
        except ValueError as error:
            raise ValueError(f"{header.split()[0]}: {error}") from None


def _case(header: str, marked: str) -> Case:
    name, style, deck, verdict, pile_words, removed_words = (field.strip() for field in header.split("|"))
    pile, removed = pile_words.split(), removed_words.split()
    if len({*pile, *removed}) != len(pile) + len(removed):
        raise ValueError("a card is listed twice")
    text, terms = _unmark(marked)
    if strangers := {term["card"] for term in terms} - {*pile, *removed}:
        raise ValueError(f"{', '.join(sorted(strangers))} is not in play")
    mistake = mistake_in(terms, pile, removed)
    if (derived := mistake["kind"] if mistake else "flawless") != verdict:
        raise ValueError(f"the marks make it {derived}, not {verdict}")
    gold = {"verdict": "mistake" if mistake else "flawless", "mistake": mistake, "terms": terms}
    return {
        "id": name,
        "style": style,
        "deck": deck,
        "pile": pile,
        "removed": removed,
        "text": text,
        "gold": gold,
    }


def _unmark(marked: str) -> tuple[str, list[dict[str, Any]]]:
    text, terms, position = "", [], 0
    for mark in MARK.finditer(marked):
        words, sign, card = mark.groups()
        text += marked[position : mark.start()]
        card = card or words.lower().replace("'", "").replace(" ", "-")
        span = [len(text), len(text) + len(words)]
        terms.append({"card": card, "term": words, "tier": TIERS[sign or "|"], "span": span})
        text += words
        position = mark.end()
    text += marked[position:]
    if "[" in text or "]" in text:
        raise ValueError("a mark is broken")
    return text, terms


def mistake_in(terms: list[dict[str, Any]], pile: list[str], removed: list[str]) -> dict[str, str] | None:
    marks = iter(terms)
    for due in pile:
        term = next(marks, None)
        if term is None:
            return {"kind": "forgotten", "card": due}
        if term["card"] == due:
            continue
        if term["card"] in pile[: pile.index(due)]:
            raise ValueError(f"{term['card']} is marked twice")
        if term["tier"] == "figurative":
            raise ValueError(f"a figurative term makes no foul: {term['term']}")
        return {"kind": "removed_card" if term["card"] in removed else "out_of_order", "card": due}
    return None
