"""A host to be played by typed lines, with all that it publishes."""

from voice_referee.cards.loading import load_deck
from voice_referee.games.fabula_rasa.rules import moves
from voice_referee.host.game import Game
from voice_referee.host.host import Host
from voice_referee.host.registry import options_for
from voice_referee.judging.scoring.matcher import Matcher
from voice_referee.language.current import per_language
from voice_referee.rules.actions import Command

OPENING = "Cheers, folks! You won't believe this."
PLAIN_PILE = ("anchor", "monkey", "lighthouse", "barrel")


@per_language()
def matcher():
    return Matcher(load_deck("seemannsgarn"))


def plain_retelling(**options):
    """Aaron is to retell the story of plain.opus, and wins with it."""
    players, cards = ("Aaron", "Silke"), ("onion", "cat", *PLAIN_PILE)
    game = Game.new(options_for("fabula-rasa", players=players, first="Aaron", box=True, target=2, **options))
    for move in (
        moves.Draw(cards=cards),
        moves.Reorder(cards=cards),
        moves.PassPile(),
        moves.Roll(value=1),
        moves.Mistake(kind="forgotten"),
    ):
        game.play(move)
    return game


class TypedTable:
    def __init__(self, game, *, watched=False):
        self.host = Host(game, matcher())
        self.host.set_screen(self, is_shown=watched)
        self.events = []
        self.host.subscribe(self.events.append)
        self.host.settle()

    @classmethod
    def new(
        cls, game="fabula-rasa", players=("Aaron", "Silke", "Mo"), *, save=True, watched=False, **options
    ):
        options = {"seed": 1, "first": players[0], **options}
        return cls(Game.new(options_for(game, players=players, **options), save=save), watched=watched)

    @property
    def state(self):
        return self.host.game.state

    @property
    def said(self):
        return [event.spoken for event in self.named("say") if event.spoken]

    def named(self, name):
        return [event for event in self.events if event.event == name]

    def type(self, *lines):
        for line in lines:
            self.host.type(line)
            self.host.settle()

    def do(self, name, **arguments):
        self.host.submit(Command(name=name, **arguments))
        self.host.settle()

    def story(self, *cards):
        return " ".join(f"Then I saw the {self.host.card(card).name}." for card in cards)

    def tell(self, *cards):
        self.type(self.story(*cards))

    def add_cards(self):
        """Work in the new cards, and wait for the next turn."""
        self.tell(*self.state.hand)
        self.type("...")

    def retell(self):
        self.tell(*self.state.pile[self.state.revealed :])
