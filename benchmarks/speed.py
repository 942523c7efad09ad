"""Delay, speed and memory, beside stock faster-whisper and the project's targets. Needs an idle machine."""

import argparse
import platform

import psutil

from benchmarks import delay, footprint
from benchmarks.cases import SPLITS, add_folder_options
from benchmarks.rooms import ROOMS

PARTS = {
    "start": footprint.start,
    "first-card": delay.first_card,
    "delay": delay.delay,
    "silence": footprint.silence,
    "memory": footprint.memory,
    "noise": footprint.noise,
}


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    option = parser.add_argument
    option("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    option("--split", choices=SPLITS, default="heldout")
    option("--room", choices=ROOMS, default="quiet")
    option("--starts", type=positive, default=3, help="start: how many times (3)")
    option("--turns", type=positive, default=20, help="delay: how many tellings (20)")
    option("--no-baseline", dest="baseline", action="store_false", help="delay: leave out faster-whisper")
    option("--silence-seconds", type=positive, default=20, help="silence: how long (20)")
    option("--long-minutes", type=positive, default=5, help="memory: the input's length (5)")
    option("--noise-minutes", type=positive, default=10, help="noise: how long (10)")
    add_folder_options(parser)
    option("options", nargs="*", help="after --: options for judge, such as --engine vosk")
    args = parser.parse_args()
    if "noise" in args.parts and not (args.shared / "rooms").is_dir():
        parser.error(f"no rooms folder in {args.shared}: give --shared, or leave noise out of --parts")
    print(
        f"{platform.system()} {platform.machine()}, {psutil.cpu_count()} cores, "
        f"{psutil.cpu_percent(1):.0f}% busy before the run; {args.split} split, {args.room} room",
        flush=True,
    )
    for part in args.parts:
        for line in PARTS[part](args):
            print(line, flush=True)


if __name__ == "__main__":
    main()
