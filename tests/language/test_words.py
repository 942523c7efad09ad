"""Tokens, numbers, forms and sounds."""

import pytest

from voice_referee.language.forms import lemmas, noun_and_verb, plurals
from voice_referee.language.numbers import numbers_in, spelt_out
from voice_referee.language.sounds import phonemes
from voice_referee.language.tokens import in_full, tokenise


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("Can\u2019t!", "can not"),
        ("didnt", "did not"),
        ("Let's", "let us"),
        ("Zoë's", "zoe is"),
        ("Anna'll", "anna will"),
        ("gonna", "going to"),
        ("don't\u2014stop", "do not stop"),
        ("re-roll", "reroll"),
        ("9-5", "9 5"),
        ("Li-Na", "li na"),
        ("Em", "em"),
        ("Ima", "ima"),
    ],
)
def test_contractions_are_written_out_and_names_are_not(word, expected):
    assert in_full(word) == tuple(expected.split())


def test_only_words_of_substance_are_content():
    tokens = tokenise("Um, the rat'll eat it!Parrots won't.")
    assert [token.text for token in tokens if token.is_content] == ["rat", "eat", "parrots"]


def test_an_endless_run_of_marks_is_one_token():
    assert len(tokenise("!" * 10_000)) == 1


def test_a_number_in_words_has_the_value_of_its_digits():
    for value in range(100):
        words = spelt_out(str(value))
        assert list(numbers_in(words)) == [(0, len(words), value)]


def test_numbers_are_found_among_other_words():
    said = ["two", "hundred", "or", "hundred", "twenty", "ten", "953"]
    assert [value for _, _, value in numbers_in(said)] == [200, 100, 20, 10, 953]


@pytest.mark.parametrize(
    ("word", "noun", "verb"),
    [("mice", "mouse", "mice"), ("ate", "ate", "eat"), ("zorches", "zorch", "zorches")],
)
def test_a_word_has_its_noun_and_verb(word, noun, verb):
    assert noun_and_verb(word) == (noun, verb)


def test_other_forms():
    assert lemmas("leaves") == {"leaves", "leaf", "leave"}
    assert (plurals("rat"), plurals("scissors")) == (("rats",), ())


def test_an_unknown_word_is_read_by_its_spelling():
    assert phonemes("Shoobbe") == ("SH", "UW", "B")
