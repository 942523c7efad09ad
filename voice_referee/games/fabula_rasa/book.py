"""What Fabula Rasa adds to the storybook: whose stretch it is, and corrections to its cards."""

from collections.abc import Sequence

from voice_referee.games.fabula_rasa.rules.moves import CorrectCard, CorrectPile, Reorder, StartOver
from voice_referee.games.fabula_rasa.rules.state import FabulaState
from voice_referee.host.story.book import Chapter, Step, Teller
from voice_referee.judging.scoring.reminders import PastTelling
from voice_referee.rules.base import Revealed


def teller(state: FabulaState) -> Teller | None:
    kind = {"retell": "retell", "add": "add", "added": "add"}.get(state.phase)
    return Teller(str((kind, state.turns)), state.teller) if kind else None


def past_tellings(chapters: Sequence[Chapter]) -> list[PastTelling]:
    return [
        PastTelling(
            chapter.text,
            tuple(chapter.terms),
            frozenset(each.card for each in chapter.events if isinstance(each, Revealed) and each.figurative),
        )
        for chapter in chapters
    ]


def amend(chapters: Sequence[Chapter], step: Step) -> None:
    move, before = step.move, step.before
    assert isinstance(before, FabulaState)
    if isinstance(move, CorrectCard):
        for chapter in chapters:
            chapter.terms = [(move.new if card == move.old else card, term) for card, term in chapter.terms]
    elif isinstance(move, StartOver):
        chapters[-1].terms = []
    elif isinstance(move, Reorder) or (isinstance(move, CorrectPile) and before.new_cards):
        chapter = next(each for each in reversed(chapters) if _is_adding(each))
        terms = dict(chapter.terms) | {card: "" for card in move.cards if card in before.hand}
        in_order = (card for card in move.cards if card in terms)
        cards = [next(in_order) if card in move.cards else card for card in terms]
        chapter.terms = [(card, terms[card]) for card in cards]


def _is_adding(chapter: Chapter) -> bool:
    return "add" in chapter.teller.stretch
