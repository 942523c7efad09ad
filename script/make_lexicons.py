"""Makes the three English word lists from their public sources.

python script/make_lexicons.py CMUDICT_FILE WORDNET_FOLDER

The first is `cmudict.dict` of the CMU Pronouncing Dictionary, the second holds WordNet 3.0's `data.noun`,
`index.noun` and `index.sense`. The lemmas come from the installed LemmInflect.
Their licences stand in NOTICE.
"""

import argparse
import gzip
import re
from collections import Counter
from pathlib import Path

import lemminflect

FOLDER = Path(__file__).parents[1] / "voice_referee" / "language" / "en"


def pronunciations(cmudict):
    """word, tab, phonemes without stress; a word's first pronunciation only."""
    for line in cmudict.read_text("utf-8").splitlines():
        word, _, phonemes = line.partition("#")[0].strip().partition(" ")
        if re.fullmatch(r"[a-z']+", word):
            yield word + "\t" + re.sub(r"\d", "", phonemes)


def nouns(wordnet):
    """A sense a line: words, each with the percentage of its uses in this sense; parents; gloss."""
    uses, all_uses = {}, Counter()
    for line in (wordnet / "index.sense").read_text("utf-8").splitlines():
        key, offset, rank, count = line.split()
        word, _, kind = key.partition("%")
        # Most senses were never counted, but they are listed by frequency.
        weight = int(count) + 1 / int(rank)
        all_uses[word] += weight
        if kind.startswith("1"):
            uses[word, offset] = weight
    senses = [line for line in (wordnet / "data.noun").read_text("utf-8").splitlines() if line[0] != " "]
    numbers = {line[:8]: number for number, line in enumerate(senses)}
    for line in senses:
        entry, _, gloss = line.partition(" | ")
        fields = entry.split()
        words = dict.fromkeys(word.lower() for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2])
        shares = [
            f"{re.sub('[_-]', ' ', word)}={round(100 * uses[word, line[:8]] / all_uses[word])}"
            for word in words
        ]
        parents = [str(numbers[offset]) for offset in re.findall(r" @i? (\d{8}) n", entry)]
        definition = " ".join(re.sub(r"\(.*?\)", "", gloss.partition(";")[0]).split()[:12])
        yield f"{','.join(shares)}\t{','.join(parents)}\t{definition}"


def lemmas():
    """word, tab, and with commas its noun, its verb and any other lemmas; empty stands for the word."""
    resources = Path(lemminflect.__file__).with_name("resources")
    rows = gzip.decompress((resources / "lemma_lu.csv.gz").read_bytes()).decode().splitlines()
    rows += (resources / "lemma_overrides.csv").read_text("utf-8").splitlines()
    for word in sorted({row.partition(",")[0].lower() for row in rows}):
        if known := lemminflect.getAllLemmas(word):
            noun, verb = min(known.get("NOUN", (word,)), key=len), known.get("VERB", (word,))[0]
            others = sorted(set().union(*known.values()) - {word, noun, verb})
            yield word + "\t" + ",".join("" if lemma == word else lemma for lemma in (noun, verb, *others))


def write(path, lines):
    path.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cmudict", type=Path)
    parser.add_argument("wordnet", type=Path)
    args = parser.parse_args()
    write(FOLDER / "pronunciations.tsv.gz", sorted(pronunciations(args.cmudict)))
    write(FOLDER / "nouns.tsv.gz", nouns(args.wordnet))
    write(FOLDER / "lemmas.tsv.gz", lemmas())
