"""python -m benchmarks.wordings --language de [--wrong]: answers and wishes that were kept out of the fit."""

import argparse
from collections.abc import Iterator

from benchmarks.cases import add_language_option, material
from benchmarks.fit.answers import labelled
from benchmarks.fit.classifiers import sentences
from benchmarks.scenes.__main__ import share
from voice_referee.hearing.words import typed_words
from voice_referee.judging.scoring.embeddings import Embedder
from voice_referee.talk.meaning import Embed
from voice_referee.talk.wishes import LIKELY_WISH, SURE_RETURN, wish_to_go_on, wish_to_stop
from voice_referee.talk.yes_or_no import FITTED_KINDS, sense_of

FOLDER = "unfitted"


def readings(embed: Embed) -> Iterator[tuple[str, str, bool]]:
    """The group of each line, the line, and whether it is taken as meant."""
    for kind in FITTED_KINDS:
        for label, lines in labelled(kind, f"{FOLDER}/answers").items():
            for line in lines:
                sense = sense_of(typed_words(line), kind, embed)
                taken = sense.label if sense.decides else "unclear"
                yield kind, f"{line} ({taken})", taken == label
    for name, wanted in (("break", True), ("no-break", False)):
        for line in sentences(f"{FOLDER}/{name}"):
            yield name, line, (wish_to_stop(typed_words(line), embed).chance >= LIKELY_WISH) == wanted
    for name, wanted in (("back", True), ("not-back", False)):
        for line in sentences(f"{FOLDER}/{name}"):
            yield name, line, (wish_to_go_on(typed_words(line), embed) >= SURE_RETURN) == wanted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wrong", action="store_true", help="list the lines that were misread")
    add_language_option(parser)
    args = parser.parse_args()
    if not material("sentences", FOLDER).exists():
        parser.error("this language keeps no wordings out of its fit")
    rights: dict[str, list[bool]] = {}
    for group, line, right in readings(Embedder().embed):
        rights.setdefault(group, []).append(right)
        if args.wrong and not right:
            print(f"{group}: {line}")
    print(*(share(group, each) for group, each in rights.items()), sep="\n")


if __name__ == "__main__":
    main()
