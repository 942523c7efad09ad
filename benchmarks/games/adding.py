"""The players while new cards are worked in."""

from benchmarks.games.tally import Fault
from benchmarks.games.turn import Turn
from benchmarks.lines import naming
from benchmarks.table import PATIENCE, WHOLE_HOURGLASS

CHATTER = 0.2
"""The chance for each card that is dealt."""


class Adding(Turn):
    def play(self) -> list[str]:
        """Gives the new cards in the story's order."""
        self.cards = [card for card in self.kit.cards if card in self.table.state.new_cards]
        self.told: list[str] = []
        chatter = [self.kit.cards[card].chatter for card in self.cards if self.happens(CHATTER)]
        # An opening phrase takes back what came before it, so a flip counts only if it outlasts that.
        for line in [*chatter, *([self.line("opening")] if self.table.state.opening else [])]:
            self._talk(line, self.teller)
        self._check()
        for card in self.cards:
            self.digress(self._talk_and_check)
            self.told.append(card)
            self._talk_and_check(self.kit.cards[card].first, self.teller)
        self._finish()
        return self.cards

    @property
    def _over(self) -> bool:
        return self.table.state.turns > self.number

    @property
    def _placed(self) -> list[str]:
        pile = self.table.passed if self._over else self.table.state.pile
        return [card for card in pile if card in self.cards]

    def _talk(self, line: str, player: str) -> None:
        self.say(line, player)
        self.table.wait(0 if self.told == self.cards else self.pause())
        self._go_on()

    def _talk_and_check(self, line: str, player: str) -> None:
        self._talk(line, player)
        self._check()

    def _go_on(self) -> None:
        if self.table.paused:
            self.count(Fault.FALSE_BREAK, "new cards")
            self.table.press("resume")
        if self.table.question:
            self.count(Fault.NEEDLESS_QUESTION, "new cards")
            self.table.press("no")

    def _check(self) -> None:
        def untold() -> list[str]:
            return [card for card in self._placed if card not in self.told]

        if untold():
            self.count(Fault.BAD_FLIP, f"{', '.join(untold())} not told yet")
            self.table.undo_while(untold)
            for card in self.told:  # An undo makes the referee forget what it has heard.
                if card not in self._placed:
                    self.table.press("that_was", cards=(card,))

    def _finish(self) -> None:
        table = self.table
        table.wait(PATIENCE, until=lambda: len(self._placed) == len(self.cards))
        self._go_on()
        missed = [card for card in self.cards if card not in self._placed]
        for card in missed:
            self.count(Fault.UNHEARD, f"new card {card}: {self.kit.cards[card].first}")
        for card in missed:
            if card not in self._placed:
                self.say(naming(table.host.card(card), "that_was"))
                table.wait(PATIENCE, until=lambda card=card: card in self._placed)
            if card not in self._placed:
                self.count(Fault.COMMAND, f"new card {card}")
                table.press("that_was", cards=(card,))
        table.wait(WHOLE_HOURGLASS, until=lambda: self._over)
        self._go_on()
        heard = [card for card in self._placed if card not in missed]
        if heard != [card for card in self.cards if card in heard]:
            self.count(Fault.BAD_FLIP, f"the order is {self._placed}, and not {self.cards}")
        if self._placed != self.cards:
            table.pass_in_order(self.cards, self.number)
