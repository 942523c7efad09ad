"""Kills a game at random moments and counts announced moves that were lost; times a very long game.

python -m benchmarks.crashes [--kills 100] [--moves 5000]
"""

import argparse
import multiprocessing
import os
import random
import tempfile
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from voice_referee.cards.model import Card, Deck
from voice_referee.games.fabula_rasa.rules import moves
from voice_referee.host.game import Game
from voice_referee.host.host import Host
from voice_referee.host.registry import options_for
from voice_referee.host.saving.saved_games import find_saved
from voice_referee.paths import data_folder
from voice_referee.rules.actions import Command

PLAYERS = ("Aaron", "Silke", "Mo")
LONGEST_LIFE = 0.5
"""Seconds from a game's first announcement to the kill."""


def play_until_killed(seed: int, folder: Path, witness: Connection) -> None:
    """Plays as fast as it can, and tells the witness of each move as it is announced."""
    from voice_referee.judging.scoring.matcher import Matcher

    os.environ["VOICE_REFEREE_DATA"] = str(folder)
    game, luck = Game.new(options_for("fabula-rasa", players=PLAYERS, seed=seed)), random.Random(seed)
    host = Host(game, Matcher(game.deck))
    host.settle()
    host.subscribe(lambda _: witness.send((host.game.path, len(host.game.steps), host.game.state)))
    while True:
        state = host.game.state
        if state.phase == "retell" and luck.random() < 0.1:
            host.submit(Command(name="foul"))
        elif state.phase in ("add", "retell"):
            host.submit(Command(name="that_was", cards=state.hand[:1] or (state.due,)))
        else:
            host.submit(Command(name="rematch" if host.over else "roll"))
        host.settle()


def lost_moves(kills: int) -> tuple[int, int]:
    """How many moves were announced, and how many games had lost one when they were resumed."""
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    processes = multiprocessing.get_context("forkserver" if forks else "spawn")
    if forks:
        processes.set_forkserver_preload(["voice_referee.judging.scoring.matcher", "voice_referee.host.host"])
    announced = lost = 0
    for seed in range(kills):
        reports, witness = processes.Pipe(duplex=False)
        child = processes.Process(target=play_until_killed, args=(seed, data_folder(), witness))
        child.start()
        witness.close()
        last = reports.recv()
        deadline = time.monotonic() + random.Random(seed).uniform(0, LONGEST_LIFE)
        while (left := deadline - time.monotonic()) > 0:
            if reports.poll(left):
                last = reports.recv()
        child.kill()
        child.join()
        with reports, suppress(EOFError, OSError):
            while True:
                last = reports.recv()
        path, count, state = last
        resumed = Game.resume(path)
        states = [*(step.before for step in resumed.steps), resumed.state]
        announced += count
        lost += states[count : count + 1] != [state]
    return announced, lost


def time_long_game(length: int) -> None:
    deck = Deck("long", tuple(Card.named(f"card-{number}") for number in range(550)))
    game = Game.new(options_for("fabula-rasa", players=PLAYERS, seed=1, target=100), deck=deck)
    began = time.perf_counter()
    while len(game.steps) < length:
        state = game.state
        if state.phase in ("add", "retell"):
            game.play(moves.RevealCard(card=state.hand[0] if state.hand else state.due, term="a term"))
        else:
            draw = moves.Draw(cards=state.stock[: state.wanted])
            game.play({"draw": draw, "added": moves.PassPile(), "roll": moves.Roll(value=1)}[state.phase])
    saved = time.perf_counter()
    resumed = Game.resume(find_saved(str(game.path)).path)
    opened = time.perf_counter()
    resumed.undo()
    undone = time.perf_counter()
    print(
        f"{length} moves, 550 cards: {(saved - began) / length * 1000:.2f} ms to make and save a move,",
        end=" ",
    )
    print(f"{opened - saved:.2f} s to resume, {(undone - opened) * 1000:.1f} ms to undo")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--moves", type=int, default=5000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["VOICE_REFEREE_DATA"] = folder
        time_long_game(args.moves)
        announced, lost = lost_moves(args.kills)
        print(f"{args.kills} kills, {announced} moves announced, {lost} games lost an announced move")


if __name__ == "__main__":
    main()
