"""What kind of remark holds a term: story, an aside, a stall, or a vague try."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from voice_referee.judging.classifier import classifier, word_runs
from voice_referee.judging.scoring.embeddings import Vectors
from voice_referee.judging.scoring.passages import TokenisedText, in_standard_words

TOKENS_BEFORE, TOKENS_AFTER = 10, 6
"""A timeline weighs a word again for as long as this."""
SHORTEST_CLAUSE = 4
BLANK = "_"
"""It stands for a card's name, so that what is learnt holds for any card."""
_PIECE = re.compile(r"[\w']+|[?!,\"]")


@dataclass(frozen=True)
class Remark:
    before: str
    term: str
    after: str

    @property
    def text(self) -> str:
        return f"{self.before}{self.term}{self.after}".strip()

    def own_clause(self) -> "Remark":
        """The term between its commas, if that is enough to go by."""
        clause = Remark(self.before.rpartition(",")[2], self.term, self.after.partition(",")[0])
        return clause if len(clause.text.split()) >= SHORTEST_CLAUSE else self

    def cues(self) -> Iterator[str]:
        before, term, after = (_PIECE.findall(part) for part in (self.before, self.term, self.after))
        # An aside may stand between two commas of the story, so the term's own clause counts apart.
        start = max((at + 1 for at, piece in enumerate(before) if piece == ","), default=0)
        end = after.index(",") if "," in after else len(after)
        yield from word_runs([*before[start:], *term, *after[:end]])
        yield from (f"< {run}" for run in word_runs(before[:start], 2) if start)
        yield from (f"> {run}" for run in word_runs(after[end:], 2) if after[end:])


@dataclass(frozen=True)
class RemarkKind:
    """Chances."""

    aside: float
    vague: float


def remark_around(passage: TokenisedText, first: int, last: int, *, is_name: bool) -> Remark:
    tokens, text = passage.tokens, passage.text.lower().replace("\u2019", "'")
    start, end = first, last + 1
    while start > max(0, first - TOKENS_BEFORE) and not tokens[start].opens_sentence:
        start -= 1
    while end < min(len(tokens), last + 1 + TOKENS_AFTER) and not tokens[end].opens_sentence:
        end += 1
    left, right = tokens[start].characters[0], tokens[end].characters[0] if end < len(tokens) else len(text)
    if not is_name:  # All places of a short sentence then share one remark.
        return Remark("", in_standard_words(text[left:right].replace(",", "")), "")
    before, after = text[left : tokens[first].characters[0]], text[tokens[last].characters[1] : right]
    return Remark(in_standard_words(before), BLANK, in_standard_words(after))


class RemarkKinds:
    def __init__(self, embed: Callable[[Sequence[str]], Vectors]) -> None:
        self.of = lru_cache(maxsize=500)(partial(_kind, embed))


def _kind(embed: Callable[[Sequence[str]], Vectors], remark: Remark) -> RemarkKind:
    chances = classifier("remarks").chances(embed([remark.text])[0], remark.cues())
    return RemarkKind(chances["aside"], chances["vague"])
