"""The commands that every game has."""

from functools import partial

from voice_referee.host.commands.consent import Consent
from voice_referee.host.commands.suggestions import as_spoken
from voice_referee.host.outputs import Notice
from voice_referee.host.referee import TableReferee
from voice_referee.host.script import chance
from voice_referee.language.messages import worded, wordings
from voice_referee.rules.actions import Action, Argument, Command, a_player
from voice_referee.rules.base import IllegalMove, require
from voice_referee.rules.seats import Join, Leave, Skip, check_newcomer, find_player

ALWAYS = {"repeat": "a", "score": "s", "whose_turn": "w", "what_can_i_say": "?", "introduction": "i"}
"""With their keys."""
TIMELESS = frozenset({*ALWAYS, "pause"})
"""These mean the same whatever has happened since they were made."""
HAS_REASON = ("yes", "no", "undo", "rematch", "starter", "skip_player", "add_player", "remove_player")
"""When one of these is not on offer, the reason is the same in every game."""


class HouseCommands:
    def __init__(self, referee: TableReferee, consent: Consent) -> None:
        self._referee = referee
        self._consent = consent

    def actions(self) -> list[Action]:
        referee, pending = self._referee, self._consent.pending
        actions = []
        if question := referee.question:
            asked = (question.asked.player,) if question.asked.player else None
            for name, label in zip(("yes", "no"), question.labels, strict=True):
                seats = () if pending else asked
                actions.append(Action(name=name, label=worded(label), key=name[0], seats=seats, bare=True))
        if referee.state.winners:
            actions.append(_action("rematch", "m", minor=False))
        elif referee.paused:
            actions.append(_action("resume", "p", minor=False))
        else:
            actions += [*self._laptop_actions(), _action("pause", "p")]
        if (question or referee.last_move) and not pending:
            # A phone's undo is put to the table, which cannot be asked two things at once.
            actions.append(_action("undo", "u", seats=() if question else None))
        if not (referee.state.winners or question):
            actions += self._seating_actions()
        return [*actions, *(_action(name, key) for name, key in ALWAYS.items())]

    def obey(self, command: Command, on_offer: tuple[Action, ...]) -> None:
        referee = self._referee
        script, players = referee.script, referee.state.players
        match command.name:
            case "yes" | "no":
                referee.answer(command.name)
            case "undo" if command.seat:
                self._consent.seek(worded("host.consent-to-undo", player=command.seat), self._undo)
            case "undo":
                self._undo()
            case "pause":
                referee.pause(*wordings("host.paused"))
            case "resume":
                referee.carry_on()
            case "repeat":
                referee.lines.repeat(referee.recap())
            case "score":
                ranked = sorted(script.scores().items(), key=lambda item: -item[1])
                scores = [worded("host.one-score", player=player, score=score) for player, score in ranked]
                referee.say(worded("host.scores", scores=scores))
            case "whose_turn":
                referee.say(referee.prompt())
            case "what_can_i_say":
                referee.say(_what_can_be_said(on_offer))
            case "introduction":
                referee.say(referee.introduction())
            case "rematch":
                seed = chance(referee.game.options.seed, "rematch").randrange(10**9)
                referee.begin(referee.game.again(seed=seed, first=None))
            case "starter":
                require(command.players, "host.say-who-starts")
                unplayed = referee.game
                referee.begin(unplayed.again(first=find_player(players, command.players[0])))
                unplayed.discard()
            case "skip_player":
                if (player := command.players[0] if command.players else script.turn()) is None:
                    raise IllegalMove("host.say-whom-to-skip")
                referee.play(Skip(player=find_player(players, player)))
            case "add_player":
                require(command.players, "host.say-who-joins")
                name = " ".join(command.players[0].split())
                check_newcomer(name, players)
                referee.play(Join(player=name))
            case "remove_player":
                require(command.players, "host.say-who-leaves")
                referee.play(Leave(player=find_player(players, command.players[0])))
            case "look":
                waiting = referee.waiting_for_laptop
                player = find_player(players, command.players[0]) if command.players else waiting[0]
                require(player in waiting, "host.nothing-to-choose", player=player)
                referee.holder = player
            case "hide":
                referee.holder = None

    def _laptop_actions(self) -> list[Action]:
        if self._consent.pending:
            return []
        if self._referee.holder:
            return [_action("hide", "l", seats=(), minor=False)]
        if waiting := self._referee.waiting_for_laptop:
            who = a_player(worded("host.who-looks"), waiting).model_copy(update={"least": 0})
            return [_action("look", "l", who, seats=(), minor=False)]
        return []

    def _seating_actions(self) -> list[Action]:
        players, script = self._referee.state.players, self._referee.script
        offer, actions = partial(_action, seats=()), []
        if len(players) > 1 and not self._referee.last_move:
            actions.append(offer("starter", "1", a_player(worded("host.who-starts"), players)))
        if script.between_turns():
            if len(players) > 1:
                actions.append(offer("skip_player", ">"))
            if len(players) + 1 in script.seats:
                actions.append(
                    offer("add_player", "+", Argument(field="players", label=worded("host.who-joins")))
                )
            if len(players) - 1 in script.seats:
                actions.append(offer("remove_player", "-", a_player(worded("host.who-leaves"), players)))
        return actions

    def _undo(self) -> None:
        referee = self._referee
        if referee.question:
            referee.question.undone()
        else:
            referee.take_back()
        referee.publish(Notice(event="undo"))
        referee.say(*wordings("host.undone"), sound="ok", when="now")
        referee.say(referee.recap())


def _action(
    name: str, key: str, *arguments: Argument, seats: tuple[str, ...] | None = None, minor: bool = True
) -> Action:
    label = worded(f"host.action-{name}")
    return Action(name=name, label=label, key=key, arguments=arguments, seats=seats, minor=minor)


def _what_can_be_said(on_offer: tuple[Action, ...]) -> str:
    spoken = [
        each for each in on_offer if not (each.secret or each.name in ("what_can_i_say", "introduction"))
    ]
    spoken.sort(key=lambda action: action.minor)
    labels = map(as_spoken, spoken)
    return worded("host.you-can-say", commands=". ".join(labels))
