"""Where in the words a retelling stands, so that nobody has to say them twice after an interruption."""

from voice_referee.games.fabula_rasa.options import StoryOptions
from voice_referee.games.fabula_rasa.part import Part
from voice_referee.host.script import Table


class Bookmark(Part):
    """Its times are on this run's clock. After a resume there are none, and no words to go back to either."""

    def __init__(self, table: Table, options: StoryOptions) -> None:
        super().__init__(table, options)
        self._turn = -1
        self._settled: float | None = 0.0

    def settle(self, at: float | None) -> None:
        """The words up to here have been ruled on. With None, all so far."""
        self._turn, self._settled = self.state.turns, at

    def listen_on(self) -> None:
        """Judge the words after those afresh."""
        if self.state.phase == "retell":
            self.table.listen_again(since=self._settled if self._turn == self.state.turns else 0.0)
