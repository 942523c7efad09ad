import pytest

from voice_referee.hearing.words import typed_words
from voice_referee.talk.context import Context
from voice_referee.talk.parser import Parser
from voice_referee.talk.patterns import is_list, parse_pattern
from voice_referee.talk.phrasebook import load_phrasebook


def test_a_game_can_bring_its_own_book(tmp_path, embed):
    book = tmp_path / "darts.toml"
    book.write_text(
        '[terms]\nring = "(double =twice | treble =thrice)"\n[commands]\nhit = "i hit [<ring>] {number}"'
    )
    reading = Parser(load_phrasebook("table", book), embed).read(typed_words("I hit treble 19"), Context())
    assert (reading.command.name, reading.command.choices, reading.command.numbers) == (
        "hit",
        ("thrice",),
        (19,),
    )


@pytest.mark.parametrize("line", ["(one | two", "one ]", "<nothing>", "+ one", "one {"])
def test_broken_notation_names_its_book_and_line(tmp_path, line):
    book = tmp_path / "broken.toml"
    book.write_text(f'[commands]\ngo = "{line}"')
    with pytest.raises(ValueError, match=r"broken\.toml") as error:
        load_phrasebook(book)
    assert line in str(error.value)


@pytest.mark.parametrize(
    ("source", "expected"), [("i drew ({card} [and])+", True), ("(yes)+", False), ("skip {player}", False)]
)
def test_only_a_repeated_slot_makes_a_list(source, expected):
    assert is_list(parse_pattern(source, {})) == expected
