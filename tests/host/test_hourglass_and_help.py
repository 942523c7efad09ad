from tests.support.tables import OPENING


def sand(table):
    return table.host.snapshot().timer.left


def test_silence_turns_the_hourglass_and_the_sand_runs_out(table):
    table.type(OPENING)
    due = table.state.due
    for seconds, event in ((8, "hourglass"), (20, "hourglass_warning"), (10, "mistake")):
        table.host.advance(seconds - 0.1)
        assert not table.named(event)
        table.host.advance(0.1)
        assert table.named(event)
    assert (table.named("mistake")[0].kind, table.state.middle[-1]) == ("forgotten", due)


def test_a_story_that_has_not_begun_gets_a_reminder_and_no_hourglass(table):
    table.host.advance(300)
    assert not table.named("hourglass")
    assert "your turn" in table.said[-1]


def test_a_reveal_lifts_the_threat_but_the_sand_must_run_through(retelling):
    table = retelling(auto_hourglass=0)
    table.type("Referee, turn the hourglass", "... 10")
    table.tell(table.state.due)
    table.do("hourglass")
    assert table.named("refused")[0].reason == "The sand is still running."
    table.host.advance(21)
    assert not (table.named("mistake") or table.named("hourglass_warning"))
    table.do("hourglass")
    assert sand(table) == 30


def test_the_sand_stands_while_the_referee_speaks_or_asks(table):
    table.do("hourglass")
    table.host.voice_started("The hourglass is turned.")
    table.host.settle()
    table.host.tick(5)
    table.host.voice_stopped()
    table.type("Referee, I give up", "... 9", "No")
    assert sand(table) == 30


def test_the_sand_stands_once_for_fifteen_seconds_while_help_is_sought(table):
    table.type("Referee, hourglass", "Referee, I need help", "... 20")
    assert sand(table) == 25
    table.type("Referee, I need help", "... 5")
    assert sand(table) == 20


def test_a_helper_confers_unjudged_and_takes_the_sideways_card(table):
    table.tell(table.state.due)
    sideways = table.state.due
    table.type(
        "Referee, hourglass", "Referee, Mo helps me", table.story(*reversed(table.state.pile)), "... 60"
    )
    assert (table.state.revealed, table.named("question"), table.named("mistake")) == (1, [], [])
    table.type("Referee, carry on")
    table.retell()
    assert table.state.won["Mo"] == (sideways,)


def test_a_bargain_needs_the_helper_to_agree(table):
    table.type("Referee, Mo helps me for two cards")
    assert "keep at least one" in table.named("refused")[0].reason
    table.do("foul")
    table.type("Referee, Aaron helps me for two cards", "No")
    assert table.state.help is None
    table.type("Referee, Aaron helps me for two cards", "Yes", "Referee, carry on")
    table.retell()
    assert table.state.scores == {"Aaron": 2, "Silke": 0, "Mo": 1}


def test_a_storyteller_who_remembers_while_seeking_help_is_judged_again(table):
    pile = table.state.pile
    table.type(OPENING, "Referee, I need help")
    table.do("offer_help", seat="Mo")
    assert "Mo" in table.host.snapshot().prompt
    table.tell(pile[3])
    assert not table.named("question")
    table.tell(pile[0], pile[1], pile[3])
    assert (table.state.revealed, table.host.snapshot().question.kind) == (2, "objection")


def test_a_lost_microphone_pauses_the_game_and_the_sand(table):
    table.do("hourglass")
    table.host.microphone_lost()
    table.host.advance(100)
    assert table.host.snapshot().paused
    assert "microphone is gone" in table.said[-1]
    table.host.microphone_back()
    table.host.advance(1)
    assert (table.host.snapshot().paused, sand(table)) == (False, 29)
