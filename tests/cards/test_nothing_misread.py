"""A line of a deck's file is read rightly, or named."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_referee.cards.loading import read_deck
from voice_referee.cards.review import notes_on
from voice_referee.cli.deck_notes import name_skipped
from voice_referee.cli.main import main
from voice_referee.errors import RefereeError
from voice_referee.games.tale_weavers.deck_format import DECK_FORMAT, load_piles

REST = ["sofa", "sock", "ladder", "cheese", "piano", "candle", "carrot", "pillow"]
NAMES = [
    *("Teddy bear", "Grandpa Joe", "Winnie the Pooh", "Jack in the box", "The Eiffel Tower", "My bike"),
    *("1,000 islands", "20,000 Leagues", "Room 1,001", "1,5 litre bottle", "10:30 train", "R2-D2"),
    *("U.F.O.", "mouse (small, grey)", "Person of interest"),
]
WITH_COMMAS = ["Washington, D.C.", "Paris, Texas", "Sammy Davis, Jr.", "rock, paper, scissors"]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def read(text, filename="a.txt"):
    """The cards, and the notes as one text."""
    data = text if isinstance(text, bytes) else text.encode()
    with TemporaryDirectory() as folder:
        (path := Path(folder) / filename).write_bytes(data)
        return read_deck(data, filename).cards, "\n".join(notes_on(path))


def names(text, filename="a.txt"):
    return [card.name for card in read(text, filename)[0]]


@pytest.mark.parametrize("filename", ["a.txt", "a.csv"])
@pytest.mark.parametrize("first", NAMES)
def test_a_first_line_is_one_card_as_written(first, filename):
    assert names("\n".join([first, *REST]), filename) == [first, *REST]


@pytest.mark.parametrize("second", ["thing", "title", "motive", "Card"])
def test_a_second_card_is_no_header(second):
    assert names(f"Teddy bear\n{second}\nsofa") == ["Teddy bear", second, "sofa"]


def test_a_first_cards_terms_make_no_title():
    assert names("ship: deck, mast\nsofa") == ["ship", "sofa"]


@seeded
@given(
    st.lists(st.sampled_from(NAMES + WITH_COMMAS + REST), min_size=2, unique=True),
    st.sampled_from(['"{}"', '- "{}"', "“{}”", '"{}",', '"{}";;']),
    st.sampled_from(["a.txt", "a.csv"]),
)
def test_what_stands_in_quotation_marks_is_one_card(cards, form, filename):
    assert names("\n".join(map(form.format, cards)), filename) == cards


@pytest.mark.parametrize("name", WITH_COMMAS)
def test_a_comma_without_quotation_marks_is_read_or_named(name):
    cards, notes = read("\n".join([name, *REST]), "a.csv")
    assert cards[0].name == name and f'line 1: took "{name}" for one card' in notes
    assert f'line 3: took "{name}" for several cards' in read(f"sofa\nsock\n{name}")[1]
    with pytest.raises(RefereeError, match=f'line 9: .*If "{name}" is one name, put it in quotation marks'):
        read("\n".join([*REST, name, "rake"]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name,terms\n1,000 islands,isles\nsofa,couch", ["1,000 islands", "sofa"]),
        ("no,name,age,weight\n1,101 Dalmatians,3,100\n2,sofa,1,200", ["101 Dalmatians", "sofa"]),
        ("1,sofa\n2,101 Dalmatians\n3,sock", ["sofa", "101 Dalmatians", "sock"]),
        ("sofa, 1,000 islands, sock", ["sofa", "1,000 islands", "sock"]),
        ("sofa; 1,000 islands; sock", ["sofa", "1,000 islands", "sock"]),
    ],
)
def test_a_number_is_told_from_two_cells(text, expected):
    assert names(text, "a.csv") == expected


@pytest.mark.parametrize("filename", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "header", ["Karte;Synonyme", "Mot;Synonymes", "Animal;Synonyms", "Card name;Other names", "Term;Alias 1"]
)
def test_a_header_over_terms_is_known(header, filename):
    cards, notes = read(f"{header}\nHund;Köter\nKatze;Mieze", filename)
    assert [(card.name, card.terms) for card in cards] == [("Hund", ("köter",)), ("Katze", ("mieze",))]
    assert f'line 1: skipped the header "{header.replace(";", ", ")}"' in notes


@pytest.mark.parametrize("filename", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "header",
    ["Person,Photo\n", "Name,Photo file\n", "Pet,Image URL\n", "Kuka,Kuva\n", "Name,File name\n", ""],
)
def test_a_column_of_pictures_is_known(tmp_path, header, filename):
    (tmp_path / "joe.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    deck = read_deck(f"{header}Grandpa Joe,joe.svg\nRex,joe.svg".encode(), filename, tmp_path)
    assert [card.name for card in deck.cards] == ["Grandpa Joe", "Rex"]
    assert all(card.picture.endswith("joe.svg") for card in deck.cards)


def test_an_unknown_header_is_named():
    rows = "".join(f"\n{noun},at home" for noun in REST)
    with pytest.raises(RefereeError, match='line 1: is "Esine, Paikka" a header or a card'):
        read(f"Esine,Paikka{rows}", "a.csv")
    assert 'line 1: found no header, so "esine" is a card' in read(f"esine,paikka{rows}", "a.csv")[1]


def test_everyday_words_that_share_a_line_are_no_header():
    assert len(names("motive, clue, knife\nphoto, rope, candle")) == 6


@pytest.mark.parametrize(
    "heading",
    ["Garden:", "Garden:,", "**Garden:**", "[Garden]", "== Garden ==", "\nGarden\n------", "## Garden"],
)
def test_a_later_heading_is_named_and_no_card(heading):
    cards, notes = read(f"Kitchen:\nspoon\nkettle\n{heading}\nrake\nhose")
    assert [card.name for card in cards] == ["spoon", "kettle", "rake", "hose"]
    assert 'line 1: skipped the title "Kitchen:"' in notes and "Garden" in notes


@pytest.mark.parametrize(
    ("text", "cards", "note"),
    [
        ("My deck\nsofa\nsock", 2, 'line 1: skipped the title "My deck"'),
        ("Kitchen\n- a\n- b\nGarden\n- c\n- d", 4, 'line 4: skipped the heading "Garden"'),
        ("Summer Party\nsofa\nsock", 3, 'line 1: took "Summer Party" for a card'),
        ("a\nb\n\nGARDEN\nc\nd", 5, 'line 4: took "GARDEN" for a card'),
        ("sofa\n#hashtag", 1, 'line 2: skipped the comment "#hashtag"'),
        ("sofa, 007, sock", 2, "line 1: skipped the numbers"),
        ("Ours\nname,terms\nsofa,couch", 1, 'line 1: skipped the title "Ours"'),
        ("name,terms\nsofa,couch\nGarden:\nrake,", 2, 'line 3: skipped the heading "Garden:"'),
        ("name,owner\nsofa,Ann", 1, 'line 1: ignored the column "owner"'),
        ("name,word\nsofa,sock", 1, 'line 1: ignored the column "word"'),
        ("name,,terms\nsofa,Ann,couch", 1, "line 1: ignored column 2"),
        ("terms,name\ncouch,sofa,Ann", 1, "line 1: ignored column 3"),
        ("name,owner\nsofa,\n,Ann", 1, 'line 3: skipped the row "Ann"'),
    ],
)
def test_what_is_skipped_or_guessed_is_named(text, cards, note):
    found, notes = read(text)
    assert len(found) == cards and note in notes


def test_a_plain_list_has_no_notes():
    assert read("\n".join(REST))[1] == read("\n".join(REST).title())[1] == ""


@seeded
@given(
    st.lists(
        st.sampled_from(
            [*NAMES, *REST, "Name", "My deck", "Garden:", "# Ours", "- rake", "", "====", "Words"]
        ),
        unique=True,
    ),
    st.sampled_from(["a.txt", "a.csv"]),
)
def test_every_line_is_a_card_or_is_named(lines, filename):
    try:
        cards, notes = read("\n".join(lines), filename)
    except RefereeError as error:
        assert filename in str(error)
    else:
        for line in filter(None, (line.strip("-= ") for line in lines)):
            assert line in [card.name for card in cards] or f'"{line}"' in notes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("colour", ["{}", "\x1b[31m{}\x1b[0m", "\x1b[1;38;5;208m\x1b[K{}\x1b(B\x1b[m"])
@pytest.mark.parametrize("last", ["cat", "cats"])
def test_colour_codes_change_nothing(encoding, colour, last):
    words = ["käse", "Škoda", "cœur", "Miloš", "Äpfel", "north\u2013south", "€5 note", last]
    assert names("\n".join(map(colour.format, words)).encode(encoding)) == words


@pytest.mark.parametrize("word", ["Lego™", "€uro", "кошка", "猫"])
def test_utf_8_is_never_taken_for_anything_else(word):
    assert names(f"{word}\nsofa\nsock") == [word, "sofa", "sock"]


def test_a_lone_number_belongs_to_its_name():
    assert names("sofa\n1. FC Köln\nsock") == ["sofa", "1. FC Köln", "sock"]
    assert names("1. sofa\n2. sock") == ["sofa", "sock"]


def test_the_fence_around_a_copied_list_is_no_card():
    assert names("```csv\nsofa\nsock\n```") == ["sofa", "sock"]


@pytest.mark.parametrize("end", ["", "\n"])
@pytest.mark.parametrize("text", ["sofa\x07\ncat", "so\x08fa\ncat", "\x1bsofa\ncat", "sofa\x00\ncat\nsock"])
def test_other_control_codes_are_refused(text, end):
    with pytest.raises(RefereeError, match="save it as text or CSV"):
        read(text + end)


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        *((word, "mac_roman") for word in ["käse", "löffel", "tür", "café", "piñata", "straße", "crème"]),
        *((word, "mac_roman") for word in ["Äpfel", "château", "Málaga", "baker\u2019s dozen", "Zoë"]),
        *((word, "mac_roman") for word in ["Tür", "Bär", "Möwe", "Öl", "über", "avión", "Fée"]),
        ("käse", "cp850"),
        ("кошка", "cp1251"),
        ("tür", "cp850"),
    ],
)
def test_another_encoding_is_refused(word, encoding):
    with pytest.raises(RefereeError, match="UTF-8"):
        read("\n".join([*REST, word]).encode(encoding))


@pytest.mark.parametrize("word", ["ópera", "río", "éclair"])
def test_mac_roman_that_could_be_windows_is_named(word):
    assert "as Windows-1252" in read("\n".join([*REST, word]).encode("mac_roman"))[1]


@pytest.mark.parametrize(
    ("name", "text", "plots", "note"),
    [
        ("a.txt", "Teddy bear\nsofa\nsock", ["Teddy bear", "sofa", "sock"], 'took "Teddy bear" for a card'),
        ("a.txt", "Teddy bear\nplot\nGarden:\nrake", ["Teddy bear", "plot", "rake"], 'heading "Garden:"'),
        ("a.txt", "A hen\nNews: a cow", ["A hen", "News"], "line 2: ignored what follows a card's name"),
        ("a.txt", "Ours\nPlot\nIt rains", ["It rains"], 'line 1: skipped the title "Ours"'),
        ("a.txt", "Ours\nPlots:\nIt rains", ["It rains"], 'line 1: skipped the title "Ours"'),
        ("a.txt", "Plots:\nIt rains\nSilly ones:\nA hen", ["It rains", "A hen"], 'heading "Silly ones:"'),
        ("a.csv", "Plot,Author\nIt rains,Ann", ["It rains"], 'line 1: ignored the column "Author"'),
        ("a.csv", "Plots,Settings\nIt rains,Rome,Ann", ["It rains"], "line 1: ignored column 3"),
        ("a.csv", "type,text\nplot,1,000 hens\nsetting,Rome", ["1,000 hens"], 'header "type, text"'),
    ],
)
def test_tale_weavers_names_what_it_skips(tmp_path, name, text, plots, note):
    (tmp_path / name).write_text(text)
    assert load_piles(tmp_path / name)["plot"] == plots
    assert note in "\n".join(notes_on(tmp_path / name, DECK_FORMAT))


def test_a_game_is_told_in_one_line_on_standard_error(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("".join(f"# {noun}\n{noun}\n" for noun in REST) + "Garden:\nrake")
    for deck in (None, "crime", "gone.txt", str(tmp_path / "a.txt")):
        name_skipped(deck)
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert line.startswith('voice-referee: a.txt, line 17: skipped the heading "Garden:"; line 1: ')
    assert line.endswith("and 1 more, which `deck check` lists.") and printed.out == ""


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("My deck\nsofa\nsock", "a: 2 cards"),
        ("My deck\nCharacters:\nBob\nPlots:\nIt rains\nA hen", "a: 1 character, 0 settings, 2 plots"),
    ],
)
def test_deck_check_names_what_it_skips(tmp_path, capsys, text, summary):
    (tmp_path / "a.txt").write_text(text)
    assert main(["deck", "check", str(tmp_path / "a.txt")]) == 0
    printed = capsys.readouterr()
    assert printed.out.startswith(summary)
    assert 'a.txt, line 1: skipped the title "My deck".' in printed.err.splitlines()
