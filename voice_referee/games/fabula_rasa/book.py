"""What Fabula Rasa adds to the storybook: whose stretch it is, and corrections to its cards."""

from collections.abc import Sequence

from voice_referee.games.fabula_rasa.rules.moves import CorrectCard, CorrectPile, Reorder
from voice_referee.games.fabula_rasa.rules.state import FabulaState
from voice_referee.host.story.book import Chapter, Step, Teller


def teller(state: FabulaState) -> Teller | None:
    kind = {"retell": "retell", "add": "add", "added": "add"}.get(state.phase)
    return Teller(str((kind, state.turns)), state.teller) if kind else None


def amend(chapters: Sequence[Chapter], step: Step) -> None:
    move, before = step.move, step.before
    assert isinstance(before, FabulaState)
    if isinstance(move, CorrectCard):
        for chapter in chapters:
            chapter.terms = [(move.new if card == move.old else card, term) for card, term in chapter.terms]
    elif isinstance(move, Reorder | CorrectPile) and before.new_cards:
        # New cards can change places only until the next chapter has its first card.
        chapter = next((each for each in reversed(chapters) if each.terms), chapters[-1])
        if before.phase == "add":
            chapter = chapters[-1]
            chapter.terms += [(card, "") for card in move.cards if card in before.hand]
        terms = dict(chapter.terms)
        in_order = (card for card in move.cards if card in terms)
        cards = [next(in_order) if card in move.cards else card for card in terms]
        chapter.terms = [(card, terms[card]) for card in cards]
