"""The commands that every game has."""

from functools import partial
from typing import TYPE_CHECKING

from voice_referee.host.announcer import listed
from voice_referee.host.outputs import Notice
from voice_referee.host.script import chance
from voice_referee.language.messages import worded
from voice_referee.rules.actions import Action, Argument, Command, a_player
from voice_referee.rules.base import IllegalMove, require
from voice_referee.rules.seats import Join, Leave, Skip, check_newcomer, find_player

if TYPE_CHECKING:
    from voice_referee.host.referee import TableReferee

ALWAYS = (
    Action(name="repeat", label="Repeat that", key="a", minor=True),
    Action(name="score", label="The score", key="s", minor=True),
    Action(name="whose_turn", label="Whose turn", key="w", minor=True),
    Action(name="what_can_i_say", label="What can I say", key="?", minor=True),
    Action(name="introduction", label="Explain the rules", key="i", minor=True),
)
TIMELESS = frozenset(action.name for action in ALWAYS) | {"pause"}
"""These mean the same whatever has happened since they were made."""
WHY_NOT = {
    "yes": "I have asked nothing.",
    "no": "I have asked nothing.",
    "undo": "There is nothing to undo.",
    "rematch": "Finish this game first.",
    "starter": "The game has begun.",
    "skip_player": "Nobody can be skipped now.",
    "add_player": "Players join between turns, if there is a free seat.",
    "remove_player": "Players leave between turns, if enough remain.",
}


def house_actions(referee: "TableReferee") -> list[Action]:
    actions = []
    if question := referee.question:
        asked = (question.asked.player,) if question.asked.player else None
        seats = () if referee.consent.pending else asked
        for name, label in zip(("yes", "no"), question.labels, strict=True):
            actions.append(Action(name=name, label=label, key=name[0], seats=seats, bare=True))
    if referee.state.winners:
        actions.append(Action(name="rematch", label="Rematch", key="m"))
    elif referee.paused:
        actions.append(Action(name="resume", label="Carry on", key="p"))
    else:
        actions += _laptop_actions(referee)
        actions.append(Action(name="pause", label="Pause", key="p", minor=True))
    if (referee.question or referee.last_move) and not referee.consent.pending:
        # A phone's undo is put to the table, which cannot be asked two things at once.
        seats = () if referee.question else None
        actions.append(Action(name="undo", label="Undo", key="u", seats=seats, minor=True))
    if not (referee.state.winners or referee.question):
        actions += _seating_actions(referee)
    return [*actions, *ALWAYS]


def _laptop_actions(referee: "TableReferee") -> list[Action]:
    if referee.consent.pending:
        return []
    if referee.holder:
        return [Action(name="hide", label="Hide my cards", key="l", seats=())]
    if waiting := referee.waiting_for_laptop:
        who = a_player("Who looks", waiting).model_copy(update={"least": 0})
        return [Action(name="look", label="Show my cards", key="l", arguments=(who,), seats=())]
    return []


def _seating_actions(referee: "TableReferee") -> list[Action]:
    players, script = referee.state.players, referee.script
    actions = []

    def offer(name: str, label: str, key: str, *arguments: Argument) -> None:
        actions.append(Action(name=name, label=label, key=key, arguments=arguments, seats=(), minor=True))

    if len(players) > 1 and not referee.last_move:
        offer("starter", "Name who starts", "1", a_player("Who starts", players))
    if script.between_turns():
        if len(players) > 1:
            offer("skip_player", "Skip this player", ">")
        if len(players) + 1 in script.seats:
            offer("add_player", "Add a player", "+", Argument(field="players", label="Name"))
        if len(players) - 1 in script.seats:
            offer("remove_player", "Remove a player", "-", a_player("Who leaves", players))
    return actions


def obey_house_command(referee: "TableReferee", command: Command) -> None:
    script, players = referee.script, referee.state.players
    match command.name:
        case "yes" | "no":
            referee.answer(command.name)
        case "undo" if command.seat:
            text = f"{command.seat} asks to undo the last move. Does the table allow it?"
            referee.consent.seek(text, partial(_undo, referee))
        case "undo":
            _undo(referee)
        case "pause":
            referee.pause("Paused.", "We pause. Take your time.")
        case "resume":
            referee.carry_on()
        case "repeat":
            referee.announcer.repeat(script.recap())
        case "score":
            ranked = sorted(script.scores().items(), key=lambda item: -item[1])
            referee.say(listed([f"{player} has {score}" for player, score in ranked]) + ".")
        case "whose_turn":
            referee.say(referee.prompt())
        case "what_can_i_say":
            spoken = [action for action in referee.actions if not action.secret and action not in ALWAYS[3:]]
            spoken.sort(key=lambda action: action.minor)
            labels = [action.label.replace("...", "so-and-so") for action in spoken]
            referee.say(f'Say "Referee", and then: {". ".join(labels)}.')
        case "introduction":
            referee.say(worded(f"{referee.game.options.game}.introduction"))
        case "rematch":
            seed = chance(referee.game.options.seed, "rematch").randrange(10**9)
            referee.begin(referee.game.again(seed=seed, first=None))
        case "starter":
            unplayed = referee.game
            referee.begin(unplayed.again(first=find_player(players, _named(command, "who starts"))))
            unplayed.discard()
        case "skip_player":
            player = command.players[0] if command.players else script.turn()
            if player is None:
                raise IllegalMove("Say whom to skip.")
            referee.play(Skip(player=find_player(players, player)))
        case "add_player":
            name = " ".join(_named(command, "who joins").split())
            check_newcomer(name, players)
            referee.play(Join(player=name))
        case "remove_player":
            referee.play(Leave(player=find_player(players, _named(command, "who leaves"))))
        case "look":
            waiting = referee.waiting_for_laptop
            player = find_player(players, command.players[0]) if command.players else waiting[0]
            require(player in waiting, f"{player} has nothing to choose here.")
            referee.holder = player
        case "hide":
            referee.holder = None


def _undo(referee: "TableReferee") -> None:
    if referee.question:
        referee.ask(None)
    else:
        referee.take_back()
    referee.publish(Notice(event="undo"))
    referee.say("Undone.", "Taken back.", "That never happened.", sound="ok", when="now")
    referee.say(referee.script.recap())


def _named(command: Command, who: str) -> str:
    require(command.players, f"Say {who}.")
    return command.players[0]
