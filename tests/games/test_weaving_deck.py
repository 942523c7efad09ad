from random import Random

import pytest

from voice_referee.errors import RefereeError
from voice_referee.games.tale_weavers.deck_format import load_piles, shuffled_pile

PILES = {"character": ["Uncle Bob"], "setting": ["Our kitchen"], "plot": ["Well, the dog barks", "It rains"]}


def load(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return load_piles(tmp_path / name)


def test_the_built_in_piles_are_large_enough():
    piles = load_piles()
    assert min(len(piles["character"]), len(piles["setting"])) >= 40
    assert len(piles["plot"]) >= 150


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Characters:\nUncle Bob\nSettings:\nOur kitchen\nPlots:\nWell, the dog barks\nIt rains\n"),
        (
            "a.txt",
            "Ours\r\n\r\nPLOT CARDS\r\n- Well, the dog barks \r\n- It  rains\r\nsetting\r\nOur kitchen\r\n"
            "[Characters]\r\n1. Uncle Bob",
        ),
        (
            "a.txt",
            "# Characters\nUncle Bob\n## Settings\nOur kitchen\n# Plots\nWell, the dog barks\nIt rains\n",
        ),
        ("a.csv", 'Character,Setting,Plot\nUncle Bob,Our kitchen,"Well, the dog barks"\n,,It rains\n'),
        (
            "a.csv",
            "Ours;;\nPlots;Characters;Settings\n;;\nWell, the dog barks;Uncle Bob;Our kitchen\nIt rains;;",
        ),
        (
            "a.csv",
            "type;text\ncharacter;Uncle Bob\nplot;Well, the dog barks\nplot;It rains\nsetting;Our kitchen",
        ),
    ],
)
def test_piles_as_people_save_them(tmp_path, name, text, encoding):
    assert load(tmp_path, name, text, encoding) == PILES


def test_a_plain_list_gives_plots_even_with_the_word_plot_in_it(tmp_path):
    words = ["cheese", "ladder", "sock", "plot", "tractor"]
    assert load(tmp_path, "a.txt", "\n".join(words)) == {"plot": words}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Characters:\nA cat\nPlots:\na cat", "line 4.*twice"),
        ("Plots:\n", "no cards"),
        ("one\ntwo\nthree\nPlots:\nA\nSettings:\nB", "line 3.*above this card"),
    ],
)
def test_a_problem_is_named(tmp_path, text, problem):
    with pytest.raises(RefereeError, match=problem):
        load(tmp_path, "a.txt", text)


def test_a_small_pile_is_filled_up_from_beneath_and_a_missing_one_is_built_in():
    own = {"plot": ["cheese", "a wig escapes"]}
    plots = shuffled_pile(own, "plot", 160, Random(1))
    assert sorted(plots[:2]) == sorted(own["plot"])
    assert len({plot.lower() for plot in plots}) == len(plots) == 160
    assert sorted(shuffled_pile(own, "setting", 2, Random(1))) == sorted(load_piles()["setting"])
