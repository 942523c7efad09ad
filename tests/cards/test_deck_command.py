import pytest

from voice_referee.cli.main import main


@pytest.fixture
def deck(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        assert main(["deck", *words]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_check_points_out_each_kind_of_confusion(deck, tmp_path):
    words = "flower,flour,sofa,couch,poodle,dog,fire,fire engine,van: truck,lorry: trucks,pen,hen,zebra"
    (tmp_path / "mine.txt").write_text(words.replace(",", "\n"))
    summary, _, *lines = deck("check", "mine.txt").splitlines()
    pairs = dict(line.strip().split(": ") for line in lines)
    assert summary.startswith("mine: 13 cards")
    assert pairs["flower / flour"] == "they sound alike"
    assert pairs["sofa / couch"] == "they can mean the same"
    assert pairs["poodle / dog"] == "poodle is a kind of dog"
    assert pairs["fire / fire engine"] == '"fire engine" has "fire" in it'
    assert pairs["van / lorry"] == '"trucks" names both'
    assert pairs["pen / hen"].startswith("they differ in one sound")
    assert not any("zebra" in pair for pair in pairs)


def test_check_lists_the_cards_as_read(deck, tmp_path):
    (tmp_path / "mine.txt").write_text("My deck\n1. Sofa: Couch\n2. Widget")
    assert deck("check", "--deck", "mine.txt", "--list").splitlines()[1:] == [
        "  Sofa: couch",
        "  Widget",
        "No two cards are easy to confuse.",
    ]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("an octopus", ["one of the card's terms", "reveals it at once", "Out of turn: a foul"]),
        ("a long tentacle", ["one of the card's hints", "reveals it at once", "Out of turn: no foul"]),
        ("on Tuesday", ["does not reveal it", "Out of turn: no foul"]),
    ],
)
def test_try_says_how_words_are_judged_and_why(deck, words, expected):
    printed = deck("try", "kraken", words)
    assert [part for part in expected if part not in printed] == []


def test_print_makes_one_file_with_every_picture_and_the_credit(deck, tmp_path):
    deck("print", "fairy-tale")
    sheet = (tmp_path / "fairy-tale-cards.html").read_text(encoding="utf-8")
    assert sheet.count('src="data:image/svg+xml') == 55
    assert "OpenMoji" in sheet


def test_print_keeps_names_as_text(deck, tmp_path):
    (tmp_path / "mine.toml").write_text('name = "../<b>"\n[cards.x]\nname = "<script>x</script>"')
    deck("print", "mine.toml")
    sheet = (tmp_path / "b-cards.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in sheet and "<script>" not in sheet and "<b>" not in sheet


def test_print_does_not_write_over_the_deck(deck, tmp_path):
    (tmp_path / "mine.txt").write_text("sofa")
    assert "must end in .html" in deck("print", "mine.txt", "-o", "mine.txt", status=2)
    assert (tmp_path / "mine.txt").read_text() == "sofa"
