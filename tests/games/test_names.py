import pytest

from voice_referee.rules.base import IllegalMove
from voice_referee.rules.seats import check_players, find_player, with_player

SEATS = range(1, 6)
FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467\u200d\U0001f466"


def flag(region):
    return "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        f"Mo {FAMILY}",
        FAMILY * 30,
        f"Isla {flag('gbsct')}",
        "\U0001f3f3\ufe0f\u200d\U0001f308",
        "1\ufe0f\u20e3",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "\u0dc1\u0dca\u200d\u0dbb\u0dd3",
        "\U0001fae9",  # Of Unicode 16.
        "\U0001faff",  # Of no Unicode yet.
        "e\u0301" * 30,
    ],
    ids=range(10),
)
def test_a_name_may_be_anything_that_shows(name):
    assert with_player(("Ann",), name, SEATS) == ("Ann", name)


@pytest.mark.parametrize(
    ("reason", "names"),
    [
        (
            "control",
            ["A\x1b[2J", "A\x00", "A\x9b", "A\u202eB", "A\u2066B", "A\u2028B", "A\udc80", "A\U000e0041"],
        ),
        (
            "needs a name",
            ["", " ", "\u200d", "\u200c \u200d", "\ufe0f", "\u3164", "\u2800", "\u0301", "\U000e0fff"],
        ),
        ("at most 30", ["a" * 31, FAMILY * 31, "a" + "\u0301" * 500]),
        ("both be called", ["ZO\u00cb", "Zoe\u0308", "Zo\u200d\u00eb", "Zo\u00eb \ufe0f"]),
    ],
    ids=["control", "invisible", "long", "twice"],
)
def test_a_bad_name_is_refused_with_its_reason(reason, names):
    for name in names:
        with pytest.raises(IllegalMove, match=reason):
            check_players(("Zo\u00eb", name), SEATS)


def test_a_player_is_found_by_how_the_name_looks():
    players = (flag("gbsct"), flag("gbwls"), "Mo \u2764\ufe0f")
    check_players(players, SEATS)
    assert [find_player(players, name) for name in (flag("gbwls"), "mo \u2764")] == list(players[1:])
