"""python -m benchmarks.party: synthetic players play a whole game through a virtual microphone."""

import argparse
import json
import sys
from contextlib import nullcontext

import numpy as np

from benchmarks.party.players import Derailed, Players
from benchmarks.party.rooms import RecordingRoom, live_room
from benchmarks.party.scenes import RECORDINGS, SCENES
from voice_referee.audio.files import write_audio


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene", nargs="?", choices=SCENES, default="party")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--seed", type=int, default=1, help="deals other cards")
    how.add_argument(
        "--record", action="store_true", help="play it as a replay, and renew the tests' recording"
    )
    args = parser.parse_args()
    scene = SCENES[args.scene]
    options = scene.options | {"seed": args.seed}
    with nullcontext(RecordingRoom(options)) if args.record else live_room(options) as room:
        players = Players(room, log=lambda line: print(line, flush=True))
        try:
            scene.play(players)
            ending = "The game was played to its winner"
        except Derailed as error:
            ending = f"The game broke off, because {error}"
    print(
        f"{ending}: {players.lines} lines spoken, {len(players.needless)} needless interruptions, "
        f"{players.repeats} things said again."
    )
    if not args.record:
        print(f"Peak memory, with the voice's process: {max(room.megabytes):.0f} MB (target: 850)")
    won = any(event["event"] == "winner" for event in room.events)
    if args.record and won:
        write_audio(RECORDINGS / f"{args.scene}.opus", np.concatenate(room.track))
        (RECORDINGS / f"{args.scene}.json").write_text(json.dumps({"lines": room.lines}) + "\n", "utf-8")
    return 0 if won else 1


if __name__ == "__main__":
    sys.exit(main())
