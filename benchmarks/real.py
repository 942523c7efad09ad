"""Tellings made of real people's clips by a fixed rule, for a language that has no labelled ones.

The speakers go to the two splits in turn. Up to three clips of one speaker make a telling, since a second
voice would be a heckler's. Its nouns, in the singular, are the cards. Each telling is judged twice: with its
own pile, and with one that makes it a mistake. A term's times are those of its whole clip.
"""

import json
import random
import re
import tomllib
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.cases import NAMES_ALONE, SPLITS, Case, material, mistake_in
from voice_referee.audio.files import read_audio, write_audio
from voice_referee.audio.frames import seconds
from voice_referee.language.forms import is_noun, noun_and_verb
from voice_referee.language.tokens import as_token

MOST_CLIPS = 3
FOULS = ("swapped", "removed", "swapped", "removed", "untold")
"""In turn. A telling with one noun can only have an untold card, so that is seldom here."""


def rule() -> dict[str, Any] | None:
    path = material("real.toml")
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else None


def real_cases(split: str, shared: Path, corpus: Path) -> list[Case]:
    """Their audio is written to the corpus."""
    clips = [clip for clip in clips_of(split, shared) if nouns_in(clip["text"])]
    all_nouns = sorted({card for clip in clips for _, card in nouns_in(clip["text"])})
    (folder := corpus / f"{split}-real").mkdir(parents=True, exist_ok=True)
    cases, fouls = [], cycle(FOULS)
    for number, own in enumerate(_tellings(clips)):
        audio = folder / f"{number}.flac"
        text, terms = _joined(own, audio)
        told = [term["card"] for term in terms]
        if not told:
            continue
        foul = next(fouls) if len(told) > 1 else "untold"
        untold = [card for card in all_nouns if card not in as_token(text)]
        piles = {"flawless": (told, []), foul: _spoilt(told, foul, untold, random.Random(number))}
        for kind, (pile, removed) in piles.items():
            mistake = mistake_in(terms, pile, removed)
            gold = {"verdict": "mistake" if mistake else "flawless", "mistake": mistake, "terms": terms}
            cases.append(
                {
                    "id": f"real-{number}-{kind}",
                    "deck": NAMES_ALONE,
                    "pile": pile,
                    "removed": removed,
                    "audio": str(audio.resolve()),
                    "gold": gold | {"transcript": text},
                }
            )
    return cases


def clips_of(split: str, shared: Path) -> list[Case]:
    index = shared / rule()["folder"] / "index.jsonl"
    if not index.exists():
        raise SystemExit(f"{index} is missing: give --shared, or leave real out of --inputs")
    clips = [json.loads(line) for line in index.read_text("utf-8").splitlines()]
    speakers = sorted({clip["speaker"] for clip in clips})[SPLITS.index(split) :: len(SPLITS)]
    return [clip | {"audio": index.with_name(clip["audio"])} for clip in clips if clip["speaker"] in speakers]


def nouns_in(text: str) -> list[tuple[str, str]]:
    """Each as it stands there and as a card."""
    words = (word for word in re.findall(rule()["noun"], text) if is_noun(as_token(word)))
    return [(word, noun_and_verb(as_token(word))[0]) for word in words]


def _tellings(clips: list[Case]) -> Iterator[list[Case]]:
    for speaker in dict.fromkeys(clip["speaker"] for clip in clips):
        own = [clip for clip in clips if clip["speaker"] == speaker]
        yield from (own[first : first + MOST_CLIPS] for first in range(0, len(own), MOST_CLIPS))


def _joined(clips: list[Case], audio: Path) -> tuple[str, list[Case]]:
    sounds, text = [read_audio(clip["audio"]) for clip in clips], " ".join(clip["text"] for clip in clips)
    write_audio(audio, np.concatenate(sounds))
    edges = np.cumsum([0, *map(seconds, sounds)]).round(2).tolist()

    def terms() -> Iterator[Case]:
        for clip, start, end in zip(clips, edges, edges[1:], strict=False):
            for word, card in nouns_in(clip["text"]):
                # One that comes twice, if only inside another word, has no one place in the pile.
                if card not in as_token(text.replace(word, "", 1)):
                    yield {"card": card, "term": word, "tier": "name", "start": start, "end": end}

    return text, list({term["card"]: term for term in terms()}.values())


def _spoilt(
    told: list[str], foul: str, untold: list[str], chance: random.Random
) -> tuple[list[str], list[str]]:
    """The pile and the removed cards."""
    if foul == "untold":
        at = chance.randrange(len(told) + 1)
        return [*told[:at], chance.choice(untold), *told[at:]], []
    at = chance.randrange(len(told) - 1)
    if foul == "swapped":
        return [*told[:at], told[at + 1], told[at], *told[at + 2 :]], []
    return [*told[:at], *told[at + 1 :]], [told[at]]
