"""python -m benchmarks.scenes --split tuning|blind [--kinds ...] [--wrong]"""

import argparse
import json
from collections.abc import Sequence

from benchmarks.cases import add_language_option, material
from benchmarks.scenes.kinds import KINDS, Result, Scene
from benchmarks.table import Stuck


def play(scene: Scene) -> Result:
    try:
        return KINDS[scene["kind"]](scene)
    except Stuck as error:
        return Result(False, [f"The scene could not be set: {error}"])


def share(label: str, rights: Sequence[bool]) -> str:
    return f"{label:26}{sum(rights):4} of {len(rights):<4}{sum(rights) / len(rights):7.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description="How often each kind of table talk is handled rightly.")
    parser.add_argument("--split", choices=("tuning", "blind"), required=True)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--wrong", action="store_true", help="list the failures, with what happened")
    add_language_option(parser)
    args = parser.parse_args()
    if args.wrong and args.split == "blind":
        parser.error("the blind scenes are not to be read")

    lines = material("scenes", f"{args.split}.jsonl").read_text("utf-8").splitlines()
    scenes = [json.loads(line) for line in lines if line.strip()]
    summary = []
    for kind in args.kinds:
        results = []
        for scene in (scene for scene in scenes if scene["kind"] == kind):
            results.append(result := play(scene))
            if args.wrong and not result.right:
                want = f", wanted {scene['want']}" if isinstance(scene.get("want"), str | bool) else ""
                cards = " ".join(scene.get("pile", ()))
                print(f"{scene['id']} {cards}".strip() + want, *result.log[1:], sep="\n    ", end="\n\n")
        if results:
            summary.append(share(kind, [result.right for result in results]))
        for label in dict.fromkeys(label for result in results for label in result.also):
            summary.append(share(f"  {label}", [result.also.get(label, False) for result in results]))
    print(*summary, sep="\n")


if __name__ == "__main__":
    main()
