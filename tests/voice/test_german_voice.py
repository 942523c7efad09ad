"""The referee's voice in German."""

import sys
from contextlib import closing

import pytest

from tests.host.test_over_the_voice import asking, over
from tests.support.echo_room import EchoRoom, ringing_room
from tests.support.tables import TypedTable
from tests.voice.test_system_voices import MAC, WINDOWS
from voice_referee.audio.frames import decibels, seconds
from voice_referee.errors import RefereeError
from voice_referee.language.current import speaking
from voice_referee.voice.lines import Lines, sentences
from voice_referee.voice.renderer import natural_voice, system_voice
from voice_referee.voice.system_voices import voice_for

pytestmark = pytest.mark.usefixtures("german")


def spoken(sentence):
    with closing(Lines(system_voice())) as lines:
        return lines.spoken(sentence)


@pytest.mark.parametrize(
    ("voices", "default", "expected"),
    [(WINDOWS, "Zira", "Hedda"), (MAC, None, "com.apple.voice.compact.de-DE.Anna")],
)
def test_a_german_voice_is_chosen(voices, default, expected):
    assert voice_for(system_voice()[-1].split(","), voices, default) == expected


@pytest.mark.parametrize(
    "pieces",
    [
        ["Silke würfelt eine 3.", "Jonas ist dran."],
        ["Dr. Klein sagt z. B. nichts.", "Warum?"],
        ["Sag „Schiri, weiter!“", "Dann geht es los."],
    ],
)
def test_a_line_is_cut_between_its_sentences(pieces):
    assert sentences(" ".join(pieces)) == pieces


def test_an_english_title_is_respelt_for_the_voice():
    assert sentences("Tale Weavers!") == ["Tehl Wiewers!"]


@pytest.mark.linux
def test_the_same_line_is_kept_once_for_each_language(own_cache):
    german = seconds(spoken("777."))
    with speaking("en"):
        assert seconds(spoken("777.")) != pytest.approx(german, rel=0.03)
    assert len(list((own_cache / "lines").iterdir())) == 2


@pytest.mark.linux
def test_no_foreign_voice_reads_german(own_cache):
    lacking = [*system_voice()[:-1], "xx-xx"]
    with closing(Lines(lacking)) as lines, pytest.raises(RefereeError, match="keine deutsche Stimme"):
        lines.render("Hallo.")


def test_the_natural_voice_is_refused_in_one_line():
    with pytest.raises(RefereeError, match=r"^für Deutsch .*--natural-voice.*$"):
        natural_voice()


@pytest.mark.skipif(sys.platform != "linux", reason="the system may have no German voice")
def test_next_to_nothing_is_left_of_a_line():
    room = EchoRoom(6, ringing_room(), 0.1)
    room.play(spoken("Sagt „Schiri, weiter“, wenn ihr so weit seid."), "speech", 0.5)
    assert decibels(room.guarded()) < decibels(room.heard) - 40


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("Sag ja oder nein.", "Ja."),
        ("Sag: Schiri, Pause.", "Sag Shiri Pause."),
        ("Nein, es war die Schildkröte.", "Nein, es war die Schildgröte. Ja."),
    ],
)
def test_its_own_line_is_never_obeyed(line, heard):
    table = TypedTable.new()
    table.add_cards()
    asking(table)
    assert over(table, line, heard) == []
    assert table.events == []
