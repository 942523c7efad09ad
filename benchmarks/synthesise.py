"""Speaks the tellings into `SPLIT-ROOM.jsonl` batch files. A run goes on where the last one stopped."""

import argparse
from pathlib import Path

from rich.progress import track

from benchmarks.cases import SPLITS, Case, add_folder_options, is_late_game, read_cases, tellings, write_cases
from benchmarks.rooms import ROOMS, in_room
from benchmarks.speak import speak, voice_for
from voice_referee.audio.files import read_audio, write_audio
from voice_referee.audio.frames import Samples, seconds


def synthesise(cases: list[Case], split: str, rooms: list[str], corpus: Path, shared: Path) -> None:
    """The other rooms are mixed from the quiet one, so that a telling is spoken only once."""
    heldout = split == "heldout"

    def done(room: str) -> dict[str, Case]:
        path = corpus / f"{split}-{room}.jsonl"
        return {case["id"]: case for case in read_cases(path)} if path.exists() else {}

    for room in dict.fromkeys(["quiet", *rooms]):
        quiet, there = done("quiet"), done(room)
        for case in track([case for case in cases if case["id"] not in there], room):
            spoken = quiet.get(case["id"])
            spoken, dry = (spoken, read_audio(spoken["audio"])) if spoken else _spoken(case, heldout)
            audio = f"{split}-{room}/{case['id']}.flac"
            (corpus / audio).parent.mkdir(parents=True, exist_ok=True)
            write_audio(corpus / audio, in_room(dry, room, shared, key=case["id"], heldout=heldout))
            write_cases(corpus / f"{split}-{room}.jsonl", [spoken | {"audio": audio}], "a")


def _spoken(case: Case, heldout: bool) -> tuple[Case, Samples]:
    voice = voice_for(case["id"], heldout=heldout)
    speech = speak(case["text"], voice)
    terms = []
    for term in case["gold"]["terms"]:
        start, end = speech.times(*term["span"])
        terms.append(_without(term, "span") | {"start": round(start, 2), "end": round(end, 2)})
    spoken = _without(case, "text") | {
        "voice": str(voice),
        "seconds": round(seconds(speech.samples), 2),
        "gold": case["gold"] | {"terms": terms, "transcript": case["text"]},
    }
    return spoken, speech.samples


def _without(fields: Case, key: str) -> Case:
    return {name: value for name, value in fields.items() if name != key}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.synthesise", description=__doc__)
    parser.add_argument("--split", choices=SPLITS, default="heldout")
    parser.add_argument("--rooms", nargs="+", choices=ROOMS, default=["quiet", "party", "table"])
    parser.add_argument(
        "--every", type=int, default=2, metavar="N", help="every Nth telling (2), and all late-game ones"
    )
    parser.add_argument("--prefix", default="", help="only tellings whose id starts like this")
    add_folder_options(parser)
    args = parser.parse_args()
    if args.rooms != ["quiet"] and not (args.shared / "rooms").is_dir():
        parser.error(f"no rooms folder in {args.shared}: give --shared, or use --rooms quiet")
    cases = [case for case in tellings(args.split) if case["id"].startswith(args.prefix)]
    chosen = [case for index, case in enumerate(cases) if index % args.every == 0 or is_late_game(case)]
    synthesise(chosen, args.split, args.rooms, args.corpus, args.shared)


if __name__ == "__main__":
    main()
