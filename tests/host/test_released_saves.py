"""Each `.jsonl` was saved by a release, and the `.json` beside it is what that release read from it."""

import json
import shutil
from pathlib import Path

import pytest

from voice_referee.host.game import Game

SAVES = sorted((Path(__file__).parents[2] / "fixtures" / "saved_games").glob("*/*.jsonl"))


@pytest.mark.parametrize("save", SAVES, ids=lambda save: f"{save.parent.name} {save.stem}")
def test_a_released_save_opens_whole(tmp_path, save):
    game = Game.resume(Path(shutil.copy(save, tmp_path)))
    tellings = [[passage.player, passage.text] for passage in game.passages(lambda events: "")]
    released = json.loads(save.with_suffix(".json").read_text("utf-8"))
    state = game.state.model_dump(mode="json", include=set(released["state"]))
    assert {"moves": len(game.steps), "state": state, "tellings": tellings} == released
