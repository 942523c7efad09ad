"""What the referee says to a request that it did not understand."""

from collections.abc import Sequence

from voice_referee.language.messages import worded, wordings
from voice_referee.rules.actions import Action

MOST_SUGGESTED = 3


def pardon(nearest: str | None, on_offer: Sequence[Action]) -> list[str]:
    """Ways to say it. They name the nearest command, or else the first few that the game waits for."""
    spoken = [action for action in on_offer if not action.secret]
    if meant := [action for action in spoken if action.name == nearest and not _is_asked_for(action)]:
        return [worded("host.pardon-nearest", command=as_spoken(meant[0]))]
    main = [action for action in spoken if not action.minor]
    if any(map(_is_asked_for, main)):
        return wordings("host.pardon")
    main = main or [action for action in spoken if action.name == "what_can_i_say"]
    return [worded("host.pardon-choices", commands=". ".join(map(as_spoken, main[:MOST_SUGGESTED])))]


def as_spoken(action: Action) -> str:
    return action.label.replace("...", worded("host.blank"))


def _is_asked_for(action: Action) -> bool:
    """An answer, a name or a number, which the referee's question describes better than a label."""
    return action.bare and (action.name in ("yes", "no") or any(each.least for each in action.arguments))
