"""What the referee costs besides delay: starting, memory over a long input, idling in silence or noise."""

import argparse
import json
import os
import random
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from benchmarks.batch import COMMAND, judge_batch
from benchmarks.cases import LATE_GAME_PILE, Case, spoken_cases
from benchmarks.delay import SETTLE_SECONDS
from benchmarks.rooms import recording
from benchmarks.running import megabytes_while_running, running_judge
from voice_referee.audio.files import read_audio, write_audio
from voice_referee.audio.frames import SAMPLE_RATE, Samples
from voice_referee.cards.loading import load_deck

MINUTE = 60 * SAMPLE_RATE
HISS_LEVEL = 0.001
NOISES = ("silence", "music_jazz_instrumental", "dishes", "music_folk_singing_en")
NOISE_GAINS = (1.0, 0.3, 0.1)
ENDLESS_GAME = ("--players", "Aaron,Silke,Mo", "--seed", "1", "--target", "25")


def start(args: argparse.Namespace) -> Iterator[str]:
    helps, listens, plays = [], [], []
    for _ in range(args.starts):
        began = time.perf_counter()
        subprocess.run([COMMAND, "--help"], check=True, stdout=subprocess.DEVNULL)
        helps.append(time.perf_counter() - began)
        with running_judge(_late_game("start"), "-", args.options) as judge:
            listens.append(judge.seconds_to_listen)
        plays.append(_seconds_until_play_listens(args))
    yield f"--help: median {median(helps):.2f} s of {args.starts} (target: 0.3)"
    yield f"judge listens: median {median(listens):.2f} s of {args.starts} (target: 1.2)"
    yield f"play listens: median {median(plays):.2f} s of {args.starts} (target: 1.2)"


def _seconds_until_play_listens(args: argparse.Namespace) -> float:
    command = [COMMAND, "play", *ENDLESS_GAME, "--audio", "-", "--json", *args.options]
    with tempfile.TemporaryDirectory() as folder:
        began, environment = time.perf_counter(), os.environ | {"VOICE_REFEREE_DATA": folder}
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
        ) as game:
            next(line for line in game.stdout if json.loads(line)["event"] == "listening")
            seconds = time.perf_counter() - began
            game.kill()
    return seconds


def silence(args: argparse.Namespace) -> Iterator[str]:
    with running_judge(_late_game("silence"), "-", args.options) as judge:
        judge.pipe(_hiss(2 * SETTLE_SECONDS * SAMPLE_RATE))
        before = judge.cpu_seconds()
        judge.pipe(_hiss(args.silence_seconds * SAMPLE_RATE))
        share = (judge.cpu_seconds() - before) / args.silence_seconds
    yield f"CPU in {args.silence_seconds} s of silence: {share:.1%} of a core (target: 10%)"


def memory(args: argparse.Namespace) -> Iterator[str]:
    speech = np.concatenate(
        [read_audio(case["audio"]) for case in spoken_cases(args.corpus, args.split, args.room)]
    )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.wav")
        write_audio(path, np.resize(speech, round(args.long_minutes * MINUTE)))
        command = [COMMAND, "play", *ENDLESS_GAME, "--audio", str(path), "--json", *args.options]
        with Path(folder, "events").open("w+", encoding="utf-8") as output:
            game = psutil.Popen(command, stdout=output, env=os.environ | {"VOICE_REFEREE_DATA": folder})
            megabytes = list(megabytes_while_running(game))
            output.seek(0)
            events = Counter(json.loads(line)["event"] for line in output)
    if game.returncode or events["winner"]:
        raise SystemExit(f"the game ended before its audio, with status {game.returncode}")
    sixths = [f"{sixth.max():.0f}" for sixth in np.array_split(megabytes, 6) if len(sixth)]
    yield (
        f"peak memory in each sixth of a game on {args.long_minutes:g} min of speech: {', '.join(sixths)} MB "
        f"(target: flat, under 850); {events['reveal']} reveals, {events['mistake']} mistakes"
    )


def noise(args: argparse.Namespace) -> Iterator[str]:
    """Each minute is judged against its own late-game pile, so that thirty cards are listened for."""
    with tempfile.TemporaryDirectory() as folder:
        cases = []
        for minute in range(args.noise_minutes):
            name, gain = NOISES[minute % len(NOISES)], NOISE_GAINS[minute // len(NOISES) % len(NOISE_GAINS)]
            sound = _hiss(MINUTE) if name == "silence" else recording(args.shared, name)
            path = Path(folder, f"{minute}-{name}.wav")
            write_audio(path, np.resize(sound, MINUTE) * gain)
            cases.append(_late_game(path.stem) | {"id": path.stem, "audio": str(path)})
        turns = judge_batch(cases, args.options).turns
    kinds = {turn.case["id"]: (turn.verdict.get("mistake") or {}).get("kind") for turn in turns}
    reveals = [f"{reveal['card']} in {turn.case['id']}" for turn in turns for reveal in turn.reveals]
    fouls = [f"{kind or 'error'} in {name}" for name, kind in kinds.items() if kind != "forgotten"]
    yield (
        f"{args.noise_minutes} min of silence, music and dishes: "
        f"{len(reveals)} reveals, {len(fouls)} wrong cards heard (target: none)"
    )
    yield from (f"  {finding}" for finding in reveals + fouls)


def _late_game(seed: str) -> Case:
    cards = random.Random(seed).sample(
        [card.id for card in load_deck("seemannsgarn").cards], 2 * LATE_GAME_PILE
    )
    return {"pile": cards[:LATE_GAME_PILE], "removed": cards[LATE_GAME_PILE:]}


def _hiss(length: int) -> Samples:
    return np.random.default_rng(0).standard_normal(length, np.float32) * HISS_LEVEL
