"""Words that are heard while the referee speaks: which count, and when it gives way."""

import pytest

from tests.support.tables import OPENING
from voice_referee.hearing.words import Guess, Heard, Word
from voice_referee.talk.asides import Asides

ROLL, CALL = "Silke rolls a 3. Out goes the anchor.", "Your story, Silke."


def over(table, line, text, *, surely_a_player=False, guesses=()):
    """Gives what the voice was told to keep, each time that it had to give way."""
    host, hushes = table.host, []
    host.listen_while_speaking(lambda start, end: surely_a_player, hushes.append)
    host.now = 10_000.0  # Past the typed words, which are timed by characters.
    host.hear(Heard(until=host.now))
    host.voice_started(line)
    host.settle()
    table.events.clear()
    times = ((host.now + 0.2 + at / 3, host.now + 0.2 + (at + 1) / 3) for at in range(100))
    words = tuple(Word(word, *next(times), guesses=guesses) for word in text.split())
    host.tick(len(words) / 3 + 2)
    host.hear(Heard(words, until=host.now))
    host.settle()
    return hushes


def asking(table):
    table.do("give_up")
    return table.host.snapshot().question.text


def test_a_story_is_followed_and_without_a_screen_the_roll_is_still_said(table):
    [is_needed] = over(table, f"{ROLL} {CALL}", f"{OPENING} {table.story(table.state.due)}")
    assert table.state.revealed == 1
    assert [is_needed(line) for line in (ROLL, "Out goes the anchor.", CALL)] == [True, True, False]


def test_with_a_screen_no_line_is_needed(table):
    table.host.set_screen("laptop", is_shown=True)
    [is_needed] = over(table, ROLL, OPENING)
    assert not is_needed(ROLL)


@pytest.mark.parametrize("chatter", ["Ha ha ha!", "Who wants another beer?"])
def test_chatter_neither_stops_a_line_nor_has_a_question_asked_again(table, chatter):
    assert over(table, ROLL, chatter) == []
    assert over(table, asking(table), chatter) == []
    assert (table.said, table.named("answer")) == ([], [])


def test_an_answer_ends_its_question(table):
    question = asking(table)
    [is_needed] = over(table, question, "No, not yet.")
    assert [answer.text for answer in table.named("answer")] == ["no"]
    assert (is_needed(question), is_needed(ROLL)) == (False, True)


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("No foul.", "No fowl."),
        ("Say yes or no.", "Yes."),
        ('Say "Referee, pause".', "Say referee pause."),
        ("No, it was the monkey.", "No, it was the money. Yeah."),
    ],
)
def test_its_own_line_is_never_obeyed_however_it_is_heard(table, line, heard):
    asking(table)
    assert over(table, line, heard) == []
    assert table.events == []


def test_a_player_may_use_the_words_of_the_line(table):
    over(table, asking(table), "I give up.", surely_a_player=True)
    assert [answer.text for answer in table.named("answer")] == ["yes"]


def test_a_card_of_the_line_is_taken_out_of_a_players_words_and_guesses(table):
    table.type(OPENING)
    due = table.host.card(table.state.due).name
    over(table, f"{due}, it was.", f"Well, {due} then we sailed home.", guesses=(Guess(due, 0.99, 10_001),))
    assert table.state.revealed == 0


def test_only_the_referees_words_are_kept_from_second_hearings_and_recordings():
    asides = Asides()
    asides.line_started("I am not sure.", 0)
    player = tuple(Word(text, at / 4, (at + 1) / 4) for at, text in enumerate(["We", "did", "not", "sail"]))
    own = Word("sure.", 1.6, 1.9)
    assert asides.taken_from(Heard((*player, own))).committed == player
    assert asides.without([*player, Word("shark", 1.6, 1.9)]) == player
    assert asides.spans() == [(1.6, 1.9)]
