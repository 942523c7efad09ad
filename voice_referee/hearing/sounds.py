"""How alike two words or phrases sound."""

import gzip
import re
import unicodedata
from functools import cache, lru_cache
from importlib import resources

from rapidfuzz.distance import Levenshtein

# Phonemes that noise and accents turn into each other. One letter stands for each family.
_FAMILIES = {
    "a": "AA AE AH AO AW AY ER",
    "i": "EH EY IH IY Y",
    "u": "OW OY UH UW W",
    "p": "P B",
    "t": "T D DH",
    "k": "K G",
    "f": "F V TH HH",
    "s": "S Z SH ZH CH JH",
    "n": "M N NG",
    "l": "L R",
}
_FAMILY = {phoneme: family for family, members in _FAMILIES.items() for phoneme in members.split()}

# A rough reading for words that the dictionary lacks, such as names and Whisper's inventions.
_SPELLINGS = {
    "tch": "CH", "igh": "AY", "sch": "SH", "ch": "CH", "sh": "SH", "th": "TH", "ph": "F",
    "ck": "K", "ng": "NG", "qu": "K W", "wh": "W", "ee": "IY", "ea": "IY", "ie": "IY",
    "oo": "UW", "ou": "AW", "ow": "OW", "oa": "OW", "ai": "EY", "ay": "EY", "ey": "IY",
    "oi": "OY", "oy": "OY", "au": "AO", "aw": "AO", "er": "ER", "ir": "ER", "ur": "ER",
    "ce": "S EH", "ci": "S IH", "a": "AE", "e": "EH", "i": "IH", "o": "AA", "u": "AH",
    "y": "IY", "c": "K", "h": "HH", "j": "JH", "q": "K", "x": "K S",
}  # fmt: skip
_SPELLING = re.compile("|".join([*_SPELLINGS, "[a-z]"]))


@cache
def _dictionary() -> dict[str, str]:
    packed = resources.files(__package__).joinpath("pronunciations.tsv.gz").read_bytes()
    fields = gzip.decompress(packed).decode().replace("\n", "\t").split("\t")
    return dict(zip(fields[::2], fields[1::2], strict=True))


def is_english(word: str) -> bool:
    return word in _dictionary()


@lru_cache(maxsize=10_000)
def phonemes(text: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z]+(?:'[a-z]+)?", plain)
    return tuple(" ".join(_dictionary().get(word) or _read_aloud(word) for word in words).split())


def _read_aloud(word: str) -> str:
    letters = re.sub(r"(?<=..[^aeiou])e$", "", re.sub(r"([^aeiou])\1", r"\1", word))
    return " ".join(_SPELLINGS.get(part, part.upper()) for part in _SPELLING.findall(letters))


def sound_alike(first: str, second: str) -> float:
    """1 for the same sounds, 0 for none in common. A phoneme of the same family counts half."""
    one, other = phonemes(first), phonemes(second)
    if not one or not other:
        return 0.0
    families = ("".join(_FAMILY[phoneme] for phoneme in sounds) for sounds in (one, other))
    return (Levenshtein.normalized_similarity(one, other) + Levenshtein.normalized_similarity(*families)) / 2
