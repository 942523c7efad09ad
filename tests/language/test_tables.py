import pytest

from voice_referee.language.tables import lines_of, look_up


@pytest.mark.parametrize("name", ["lemmas.tsv.gz", "pronunciations.tsv.gz"])
def test_a_table_is_sorted_so_that_every_word_is_found(name):
    lines = lines_of(name).text.decode().splitlines()
    assert lines == sorted(lines)
    for line in (lines[0], lines[len(lines) // 2], lines[-1]):
        word, value = line.split("\t")
        assert (look_up(name, word), look_up(name, f"{word}qq")) == (value, None)
