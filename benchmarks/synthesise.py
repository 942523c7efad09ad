"""Speaks the tellings into `SPLIT-ROOM.jsonl` batch files. A run goes on where the last one stopped."""

import argparse
from pathlib import Path

from rich.progress import track

from benchmarks.cases import SPLITS, Case, add_folder_options, is_late_game, read_cases, tellings, write_cases
from benchmarks.rooms import ROOMS, in_room
from benchmarks.speak import speak, voice_for
from voice_referee.audio.files import write_audio
from voice_referee.audio.frames import seconds


def synthesise(cases: list[Case], split: str, rooms: list[str], corpus: Path, shared: Path) -> None:
    heldout = split == "heldout"
    batches = {room: corpus / f"{split}-{room}.jsonl" for room in rooms}
    done = {
        (room, case["id"]) for room, path in batches.items() if path.exists() for case in read_cases(path)
    }
    missing = [case for case in cases if any((room, case["id"]) not in done for room in rooms)]
    for case in track(missing, "Speaking"):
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
        for room in rooms:
            if (room, case["id"]) in done:
                continue
            audio = f"{split}-{room}/{case['id']}.flac"
            (corpus / audio).parent.mkdir(parents=True, exist_ok=True)
            samples = in_room(speech.samples, room, shared, key=case["id"], heldout=heldout)
            write_audio(corpus / audio, samples)
            write_cases(batches[room], [spoken | {"audio": audio}], "a")


def _without(fields: Case, key: str) -> Case:
    return {name: value for name, value in fields.items() if name != key}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.synthesise", description=__doc__)
    parser.add_argument("--split", choices=SPLITS, default="heldout")
    parser.add_argument("--rooms", nargs="+", choices=ROOMS, default=["quiet", "party"])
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
