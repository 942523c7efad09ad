"""Random legal moves of Fabula Rasa."""

from voice_referee.games.fabula_rasa import rules
from voice_referee.games.fabula_rasa.rules import moves
from voice_referee.judging.findings import MistakeKind
from voice_referee.rules.base import IllegalMove
from voice_referee.rules.seats import Join, Leave, Skip

NAMES = ("Aaron", "Silke", "Mo", "Ida", "Ben")


def random_move(state, random):
    while True:
        move = _any_move(state, random)
        try:
            rules.apply(state, move)
        except IllegalMove:
            continue
        return move


def _any_move(state, random):
    if random.random() < 0.1:
        return random.choice([Skip, Join, Leave])(player=random.choice(NAMES))
    if random.random() < 0.1 and state.new_cards:
        return moves.Reorder(cards=random.sample(state.new_cards, min(3, len(state.new_cards))))
    match state.phase:
        case "draw":
            return moves.Draw(cards=state.stock[: state.wanted])
        case "add":
            return moves.RevealCard(card=random.choice(state.hand), term="thing")
        case "added":
            return moves.PassPile()
        case "roll":
            return moves.Roll(value=random.randint(1, 6))
    mistake = moves.Mistake(kind=random.choice(list(MistakeKind)))
    helper = moves.ChooseHelper(player=random.choice(NAMES), bargain=random.randint(0, 2))
    return random.choices([moves.RevealCard(card=state.due), mistake, helper], [8, 1, 1])[0]
