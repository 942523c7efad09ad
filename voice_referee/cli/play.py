"""`voice-referee play`."""

import argparse

from voice_referee.cli.options import add_game_options, add_input_options, add_switch

GAME_OPTIONS = (
    *("deck", "seed", "intro", "record", "first", "target", "box"),
    *("box_cards", "die", "manual_reveal", "lenient", "hourglass", "auto_hourglass"),
    *("quick_timer", "real_barrels", "real_cards", "stand_chance"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="GAME", help="fabula-rasa (the default), tale-weavers or polterfass"
    )
    parser.add_argument(
        "--players", metavar="NAMES", help="clockwise, as in Aaron,Silke; else the referee asks"
    )
    parser.add_argument("--first", metavar="NAME", help="who starts (default: drawn by lot)")
    parser.add_argument("--target", type=int, metavar="N", help="the cards, points or mugs that win")
    add_switch(parser, "--box", "play with real cards, dice or barrels, and call out what comes up")
    add_game_options(parser)
    parser.add_argument(
        "--resume",
        nargs="?",
        const="",
        metavar="SAVED",
        help="carry on with the latest unfinished game, or this one",
    )
    add_input_options(parser)

    fabula = parser.add_argument_group("Fabula Rasa")
    fabula.add_argument("--die", type=int, choices=(4, 6), help="its sides (default: 6)")
    add_switch(
        fabula, "--manual-reveal", "storytellers ask for each reveal, and can be too early or too late"
    )
    fabula.add_argument("--box-cards", type=int, metavar="N", help="how many the box holds (default: 55)")
    add_switch(fabula, "--lenient", "the referee only reveals; fouls are the players' to call")
    fabula.add_argument(
        "--hourglass", type=float, metavar="SECONDS", help="how long the sand runs (default: 30)"
    )
    fabula.add_argument(
        "--auto-hourglass",
        type=float,
        metavar="SECONDS",
        help="the silence after which the referee turns it (default: 8; 0 is never)",
    )

    weavers = parser.add_argument_group("Tale Weavers")
    add_switch(weavers, "--quick-timer", "end the timer once all have chosen")

    polterfass = parser.add_argument_group("Polterfass")
    add_switch(polterfass, "--real-barrels", "roll real barrels, and call out what stands")
    add_switch(polterfass, "--real-cards", "order with real cards, and call them out at the bill")
    polterfass.add_argument(
        "--stand-chance", type=float, metavar="P", help="that a barrel stands (default: 1/3)"
    )


def run(args: argparse.Namespace) -> int:
    from voice_referee.cli.terminal_game import play

    players = None if args.players is None else tuple(filter(str.strip, args.players.split(",")))
    values = {name: getattr(args, name) for name in GAME_OPTIONS}
    return play(args, args.game, players, values)
