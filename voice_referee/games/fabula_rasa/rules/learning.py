"""The terms that count for a card in this game."""

from typing import TypeVar

from voice_referee.games.fabula_rasa.rules.state import FabulaState
from voice_referee.rules.base import require

StateT = TypeVar("StateT", bound=FabulaState)


def learn(state: StateT, card: str, term: str, *, is_news: bool) -> StateT:
    known, term = state.accepted.get(card, ()), term.casefold()
    if not term or term in state.forgotten:
        return state
    state = state if term in known else state.but(accepted={**state.accepted, card: (*known, term)})
    return state.but(last_learnt=term) if is_news else state


def teach(state: StateT, card: str, term: str) -> StateT:
    """A term stands for one card."""
    require(term.strip(), "fabula-rasa.say-which-word")
    state = forget(state, term).but(
        forgotten=tuple(each for each in state.forgotten if each != term.casefold())
    )
    return learn(state, card, term, is_news=True)


def forget(state: StateT, term: str) -> StateT:
    term = term.casefold()
    accepted = {card: tuple(each for each in terms if each != term) for card, terms in state.accepted.items()}
    return state.but(accepted=accepted, forgotten=(*state.forgotten, term), last_learnt="")
