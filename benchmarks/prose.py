"""Sentences by people, from `people/` in the shared folder, that have nothing to do with any card."""

import re
import tomllib
from pathlib import Path
from typing import Any

from benchmarks.cases import material

FEWEST_WORDS, MOST_WORDS = 4, 30


def sources() -> list[str]:
    """In the language. The first holds stories."""
    return _named()["sources"]


def foreign() -> str:
    return _named()["foreign"]


def _named() -> dict[str, Any]:
    return tomllib.loads(material("prose.toml").read_text("utf-8"))


def sentences(shared: Path, source: str, use: str) -> list[str]:
    """`heldout` gets the second half of the lines. `fitting` and `tuning` share out the first, in runs."""
    path = shared / "people" / f"{source}.txt"
    if not path.exists():
        raise SystemExit(f"{path} is missing: give --shared")
    lines = path.read_text("utf-8").splitlines()
    half = lines[len(lines) // 2 :] if use == "heldout" else lines[: len(lines) // 2]
    spoken = (re.sub(r'^[A-Z]: |["“”„»«]', "", line).strip() for line in half)
    found = [
        sentence
        for line in spoken
        for sentence in re.split(r"(?<=[.!?])\s+", line)
        if FEWEST_WORDS <= len(sentence.split()) <= MOST_WORDS and sentence[-1] in ".!?"
    ]
    if use == "heldout":
        return found
    return [sentence for place, sentence in enumerate(found) if place // 10 % 2 == (use == "tuning")]
