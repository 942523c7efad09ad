"""python -m benchmarks.games --split tuning|blind [--seeds N] [--games N] [--turns N] [--spoken [ROOM]]"""

import argparse

from benchmarks.cases import add_folder_options
from benchmarks.games.kits import Kit, kits
from benchmarks.games.playing import play_game
from benchmarks.games.tally import Tally
from benchmarks.table import Table


def table_for(kit: Kit, seed: int, args: argparse.Namespace) -> Table:
    if not args.spoken:
        return Table(kit.deck, kit.start(), seed=seed)
    from benchmarks.games.across import FarTable
    from benchmarks.games.phones import PhoneTable
    from benchmarks.games.spoken import SpokenTable

    if far := {"table": FarTable, "phones": PhoneTable}.get(args.spoken):
        return far(kit, args.shared, seed=seed, blind=args.split == "blind")
    return SpokenTable(kit, seed=seed, blind=args.split == "blind")


def main() -> None:
    parser = argparse.ArgumentParser(description="How often the referee disturbs a game of Fabula Rasa.")
    parser.add_argument("--split", choices=("tuning", "blind"), required=True)
    parser.add_argument("--seeds", type=int, default=1, help="games with each kit")
    parser.add_argument("--games", type=int, help="stop after so many games")
    parser.add_argument("--turns", type=int, default=11, help="end a game after so many turns")
    parser.add_argument(
        "--spoken",
        nargs="?",
        const="quiet",
        choices=("quiet", "table", "phones"),
        help="hear synthetic speech",
    )
    add_folder_options(parser)
    parser.add_argument("--wrong", action="store_true", help="list the disturbances, with what happened")
    args = parser.parse_args()
    if args.wrong and args.split == "blind":
        parser.error("the blind games are not to be read")
    if min(args.seeds, args.turns, 1 if args.games is None else args.games) < 1:
        parser.error("seeds, games and turns are at least 1")

    tally, tables = Tally(), kits(args.split)
    games = [kit for _ in range(args.seeds) for kit in tables][: args.games]
    for seed, kit in enumerate(games):
        play_game(table_for(kit, seed, args), kit, tally, seed=seed, turns=args.turns)
    if args.wrong:
        for what, log in [*sorted(tally.faults, key=lambda fault: fault[0]), *tally.stuck]:
            print(what, *log, sep="\n    ", end="\n\n")
    print(tally.report())


if __name__ == "__main__":
    main()
