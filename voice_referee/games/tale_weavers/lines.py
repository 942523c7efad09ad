"""What the referee says in Tale Weavers. A tuple holds different ways to say one thing."""

from collections.abc import Sequence

from voice_referee.games.tale_weavers.rules.events import (
    Chose,
    Favoured,
    Finished,
    Offered,
    Played,
    Reshuffled,
    TooLate,
)
from voice_referee.games.tale_weavers.rules.model import STORY_KINDS, Tale
from voice_referee.host.announcer import counted, listed
from voice_referee.host.outputs import Sound
from voice_referee.rules.base import Event, Revealed, Winner

HOW_TO_END = "When you have finished, say: Referee, done."


def prompts(state: Tale) -> tuple[str, ...]:
    master = state.storymaster
    how = " Say Referee, then your choice." if state.round == 1 else ""
    match state.phase:
        case "keeping":
            return (f"{master}, which {' and which '.join(state.offered or STORY_KINDS)} do you keep?{how}",)
        case "opening":
            return f"{master}, open the story.", f"Once upon a time, {master}...", f"Set the scene, {master}."
        case "choosing" if state.undecided:
            weavers = listed(state.undecided)
            return f"{weavers}: choose a plot card.", f"Pick your plots, {weavers}."
        case "choosing":
            return ("Everyone has chosen. We begin when the sand runs out.",)
        case "weaving":
            player, card = state.weaves[-1].player, _mid_sentence(state.weaves[-1].card)
            return f"{player}, weave in: {card}.", f"{player} plays: {card}.", f"Over to {player}: {card}."
        case "judging" if how:
            return (f"{master}, which is your favourite?{how}",)
        case "judging":
            return (
                f"{master}, which is your favourite?",
                f"{master}, who wove it best?",
                f"Your pick, {master}?",
            )
        case "deciding":
            return (
                f"{master}, the same story or a new one?",
                f"Storymaster {master}: same story, or a new one?",
            )
        case "over":
            return (f"{state.winners[0]} wins.",)


def cards_on_the_table(state: Tale) -> str:
    if state.phase == "keeping":
        return "".join(f"{kind.capitalize()}: {_either(pair)}. " for kind, pair in state.offered.items())
    if state.phase == "judging":
        return "".join(f"{weave.player}: {_mid_sentence(weave.card)}. " for weave in state.weaves)
    return f"Who: {_mid_sentence(state.story['character'])}. Where: {_mid_sentence(state.story['setting'])}. "


def announcement(event: Event, state: Tale) -> tuple[tuple[str, ...], Sound | None]:
    match event:
        case Offered():
            return (
                f"{event.player} is the Storymaster. {cards_on_the_table(state)}{prompts(state)[0]}",
            ), None
        case Revealed():
            return (), "reveal"
        case Chose():
            return (), "ok"
        case TooLate():
            late = listed(event.players)
            return (
                f"Time! The top card for {late}.",
                f"The sand is out. {late}: you get the top card.",
            ), "hourglass"
        case Played():
            return prompts(state), None
        case Finished():
            return _remarks(event), "doubt" if event.left_out or event.borrows_from else None
        case Favoured():
            points = counted(event.points, "point")
            return (
                f"{event.player} takes the round, and has {points}.",
                f"To {event.player}! That is {points}.",
            ), "reward"
        case Reshuffled():
            return (f"I have reshuffled the {event.kind} cards.",), None
        case Winner():
            return (
                f"{event.player} wins the game. The end!",
                f"And {event.player} won happily ever after!",
            ), "win"
    return (), None


def outcome(events: Sequence[Event]) -> str:
    notes = []
    for event in events:
        if isinstance(event, Finished):
            notes += [f"Not heard: {_mid_sentence(card)}." for card in event.left_out]
            notes += [f"Built on {event.borrows_from}'s plot."] if event.borrows_from else []
        if isinstance(event, Favoured):
            notes.append(f"The round went to {event.player}: {_mid_sentence(event.card)}.")
    return " ".join(notes)


def _remarks(told: Finished) -> tuple[str, ...]:
    missed = listed([_mid_sentence(card) for card in told.left_out])
    remarks = []
    if missed:
        remarks.append(
            (f"I didn't catch this one: {missed}.", f"I may have missed it, {told.player}: {missed}.")
        )
    if other := told.borrows_from:
        remarks.append((f"That borrowed from {other}'s plot.", f"I heard a bit of {other}'s plot in there."))
    return tuple(" ".join(parts) for parts in zip(*remarks, strict=True))


def _either(cards: Sequence[str]) -> str:
    return ", or ".join(map(_mid_sentence, cards))


def _mid_sentence(card: str) -> str:
    first, space, rest = card.rstrip(".").partition(" ")
    return (first.lower() if first in ("A", "An", "The") else first) + space + rest
