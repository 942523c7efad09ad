"""Makes a language's word-vectors.npz from the vectors of a spaCy model.

python -m spacy download de_core_news_lg
python script/make_word_vectors.py de MODEL_FOLDER

The folder is the one that holds `vocab`. Run the script for the word lists first, and fit the scorer again
afterwards. The file holds `words`, one a line and the commonest first, and a row of `vectors` for each. They
are lemmas, spelt as tokens are, and a noun has a capital. The source's licence stands in NOTICE.
"""

import argparse
import json
from pathlib import Path

import numpy as np
import srsly
from spacy.strings import hash_string

from voice_referee.judging.scoring.word_vectors import TABLE
from voice_referee.language.current import FOLDER, choose
from voice_referee.language.entries import listed_lemmas, listed_noun
from voice_referee.language.spelling import as_token

MOST_OTHER_WORDS = 10_000
COMMON = 30_000
"""Among so many forms, a word with a capital is kept even if it is no listed noun, such as a place."""
SIZE = 160
STEPS = 2.0
"""To a standard deviation. So few values lose little, and pack to half the size."""


def by_frequency(vocab):
    rows = srsly.read_msgpack(vocab / "key2row")
    words = (word for word in json.loads((vocab / "strings.json").read_text("utf-8")) if word.isalpha())
    return sorted((rows[key], word) for word in words if (key := hash_string(word)) in rows)


def chosen(vocab):
    kept, others = {}, 0
    for row, word in by_frequency(vocab):
        if word.istitle():
            token = as_token(word)
            if listed_noun(token) or (row < COMMON and not listed_lemmas(token)):
                kept.setdefault(token.capitalize(), row)
        elif word.islower() and others < MOST_OTHER_WORDS:
            token = as_token(word)
            if listed_lemmas(token)[1:2] == [token] and token not in kept:
                kept[token], others = row, others + 1
    return kept


def reduced(vectors):
    """Without what all words share, and with the strongest directions damped."""
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(axis=0)
    strengths, directions = np.linalg.eigh(vectors.T @ vectors)
    vectors = vectors @ (directions[:, -SIZE:] / strengths[-SIZE:] ** 0.25)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return (vectors * STEPS / vectors.std()).round().astype(np.int8)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("model", type=Path)
    args = parser.parse_args()
    choose(args.language)
    rows = chosen(args.model / "vocab")
    vectors = reduced(np.load(args.model / "vocab" / "vectors", mmap_mode="r")[list(rows.values())])
    words = np.frombuffer("\n".join(rows).encode(), np.uint8)
    np.savez_compressed(FOLDER / args.language / TABLE, words=words, vectors=vectors)


if __name__ == "__main__":
    main()
