import io

import pytest
from rich.console import Console

from tests.support.tables import TypedTable
from voice_referee.discovery import games
from voice_referee.host.registry import script_of
from voice_referee.terminal.game_view import draw_view


@pytest.mark.parametrize("game", games())
def test_every_game_is_drawn_with_its_players_names_as_text_and_has_a_key_for_each_action(game):
    players = ("[b]Ann", ":cat:", "Mo", "Cy", "Di", "Ed")[: script_of(game).seats[-1]]
    host = TypedTable.new(game, players, save=False).host
    console = Console(file=io.StringIO(), width=80)
    console.print(draw_view(host.snapshot(), lambda card: host.card(card).name))
    assert all(player in console.file.getvalue() for player in players)
    keys = [action.key for action in host.snapshot().actions]
    assert all(keys)
    assert len(set(keys)) == len(keys)
