import pytest

from tests.support.photos import image_file
from voice_referee.cards.loading import load_deck, read_deck
from voice_referee.cards.model import Card, Deck
from voice_referee.cards.photos import MAX_PICTURE_BYTES, Picture
from voice_referee.cards.pictures import picture
from voice_referee.errors import RefereeError

INSIDE = image_file("PNG", (1, 1))
VERSION_1 = """\
version = 1
name = "At home"

[cards.sofa]
name = "old sofa"
terms = "couch, settee"
hints = ["cushion", "lounge"]
descriptions = "a long, soft seat; where we watch television"
picture = "🛋️"

[cards.fire-engine]
"""


def test_a_deck_of_version_1_opens_whole():
    descriptions = ("a long, soft seat", "where we watch television")
    sofa = Card(
        "sofa", "old sofa", ("couch", "settee"), ("cushion", "lounge"), descriptions, "openmoji:1F6CB"
    )
    assert read_deck(VERSION_1.encode("utf-16"), "home.txt") == Deck(
        "At home", (sofa, Card.named("fire-engine"))
    )


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("version = 1", "version = 2", "line 1: .* needs a newer"),
        ("terms =", "synonyms =", 'line 6: "synonyms" is none of name, terms'),
        ('"couch, settee"', "3", "line 6: terms must be text"),
        ('"couch, settee"', "couch", "line 6"),
        ("cards.fire-engine", "cards.Sofa", "listed twice"),
        ("cards.fire-engine", "card.fire-engine", 'line 11: "card" is none of'),
        ("🛋️", "drawing:../decks/crime", "line 4: there is no drawing"),
        ("🛋️", "🛋️🛋️", "line 4: .* neither one emoji"),
    ],
)
def test_a_real_problem_is_named_with_its_line(right, wrong, problem):
    with pytest.raises(RefereeError, match=problem):
        read_deck(VERSION_1.replace(right, wrong).encode(), "home.toml")


@pytest.fixture
def deck_with(tmp_path):
    (tmp_path / "deck" / "art").mkdir(parents=True)
    (tmp_path / "deck" / "art" / "sofa.PNG").write_bytes(INSIDE)
    (tmp_path / "secret.png").write_bytes(image_file("PNG", (2, 2)))

    def load(written):
        (tmp_path / "deck" / "home.csv").write_text(f"name,picture\nsofa,{written}", encoding="utf-8")
        return load_deck(tmp_path / "deck" / "home.csv")

    return load


@pytest.mark.parametrize("written", ["art/sofa.PNG", "art\\sofa.PNG", "./art/../art/sofa.PNG"])
def test_a_picture_is_found_beside_the_deck(deck_with, written):
    assert picture(deck_with(written).cards[0]) == Picture(INSIDE, "image/png")


@pytest.mark.parametrize("written", ["../secret.png", "..\\secret.png", "{}/secret.png", "C:\\secret.png"])
def test_a_picture_cannot_lie_outside_the_folder(deck_with, tmp_path, written):
    with pytest.raises(RefereeError, match=r"line 2: .* inside the deck's folder"):
        deck_with(written.format(tmp_path))


@pytest.mark.linux
def test_a_link_cannot_lead_outside_the_folder(deck_with, tmp_path):
    (sofa,) = deck_with("art/sofa.PNG").cards
    inside = tmp_path / "deck" / "art" / "sofa.PNG"
    inside.unlink()
    inside.symlink_to(tmp_path / "secret.png")
    assert picture(sofa) is None
    with pytest.raises(RefereeError, match="inside the deck's folder"):
        deck_with("art/sofa.PNG")


@pytest.mark.parametrize(
    ("written", "problem"),
    [("gone.png", "missing"), ("home.csv", "must be a PNG"), ("huge.png", "larger than 100 MB")],
)
def test_a_bad_picture_is_refused(deck_with, tmp_path, written, problem):
    with (tmp_path / "deck" / "huge.png").open("wb") as huge:
        huge.truncate(MAX_PICTURE_BYTES + 1)
    with pytest.raises(RefereeError, match=f"line 2: .*{problem}"):
        deck_with(written)


def test_an_upload_reads_no_file(tmp_path):
    (tmp_path / "secret.png").write_bytes(b"outside")
    (widget,) = read_deck(f"name,picture\nwidget,file:{tmp_path}/secret.png".encode(), "home.csv").cards
    assert widget.picture is None
