"""Judges the labelled rounds of Tale Weavers."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from benchmarks.cases import material
from voice_referee.games.tale_weavers.listener import Borrowed, WeaveListener, WorkedIn
from voice_referee.hearing.words import Heard, typed_words
from voice_referee.judging.scoring.matcher import Matcher

Hearing = Callable[[str], Iterable[Heard]]


@dataclass(frozen=True)
class Verdict:
    question: str
    kind: str
    right: bool
    card: str
    text: str


def rounds(part: str) -> list[dict]:
    lines = material("weaves", f"{part}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def typed(text: str) -> list[Heard]:
    return [Heard(committed=typed_words(text))]


def verdicts(matcher: Matcher, cases: Sequence[dict], hearing: Hearing = typed) -> Iterator[Verdict]:
    def listen(text: str, cards: Sequence[str], **rivals: Sequence[str]) -> tuple[set[str], set[str]]:
        listener = WeaveListener(matcher, cards, **rivals)
        findings = [finding for heard in hearing(text) for finding in listener.hear(heard)]
        worked_in = {finding.card for finding in findings if isinstance(finding, WorkedIn)}
        return worked_in, {finding.card for finding in findings if isinstance(finding, Borrowed)}

    for case in cases:
        story, opening = [case["character"], case["setting"]], case["opening"]
        worked_in, _ = listen(opening["text"], story)
        for pile in ("character", "setting"):
            kind = "opening" if opening[pile] else "opening, left out"
            yield Verdict(
                "worked in", kind, (case[pile] in worked_in) == opening[pile], case[pile], opening["text"]
            )

        plots = [weave["plot"] for weave in case["weaves"]]
        for turn, weave in enumerate(case["weaves"]):
            plot, text, kind = weave["plot"], weave["text"], weave["kind"]
            worked_in, borrowed = listen(text, [plot], others=plots[:turn], allowed=story)
            right = bool(worked_in) == (kind in ("verbatim", "paraphrased"))
            yield Verdict("worked in", kind.replace("_", " "), right, plot, text)
            if turn:
                wanted = set() if weave["borrows"] is None else {plots[weave["borrows"]]}
                yield Verdict(
                    "borrowing", "borrows" if wanted else "does not", borrowed == wanted, plot, text
                )
