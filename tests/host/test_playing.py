import pytest

from tests.support.tables import TypedTable, matcher
from voice_referee.errors import RefereeError
from voice_referee.host.game import Game
from voice_referee.host.host import Host
from voice_referee.host.registry import options_for
from voice_referee.session.replay import replay_lines


def whole_game(**options):
    table = TypedTable.new(target=2, **options)
    while not table.host.over:
        table.add_cards()
        table.retell()
    return table


def test_a_whole_game_ends_with_the_winner_and_its_seed_repeats_it():
    table = whole_game()
    assert table.events[-1].model_dump(include={"event", "player"}) == {"event": "winner", "player": "Silke"}
    assert table.events == whole_game().events
    assert table.named("new_cards") != TypedTable.new(seed=2).named("new_cards")


def test_a_story_line_does_not_have_to_wait_for_the_roll(table):
    other = TypedTable.new()
    lines = [other.story(*other.state.hand), table.story(*table.state.pile), "never read"]
    host = Host(
        Game.new(options_for("fabula-rasa", players=table.state.players, seed=1, first="Aaron", target=1)),
        matcher(),
    )
    unread = iter(lines)
    replay_lines(host, unread)
    assert (host.game.state.winners, list(unread)) == (("Silke",), ["never read"])


def test_talk_before_the_story_counts_for_nothing(table):
    table.type(f"Oh no, the {table.host.card(table.state.middle[0]).name} is gone!")
    table.retell()
    assert table.state.scores["Silke"] == 1
    assert not table.named("question")
    assert "gone" not in table.host.passages()[1].text


def test_talk_during_a_pause_counts_for_nothing(table):
    table.tell(table.state.pile[0])
    table.type("Referee, pause", table.story(*reversed(table.state.pile)), "... 600", "Referee, carry on")
    assert (table.state.revealed, table.named("question"), table.named("hourglass")) == (1, [], [])
    table.retell()
    assert table.state.scores["Silke"] == 1


def test_an_undo_never_changes_a_roll_or_a_draw(table):
    rolled = table.state
    table.type("Referee, undo")
    assert table.state.phase == "add"
    table.add_cards()
    assert table.state == rolled
    table.retell()
    hand = table.state.hand
    table.do("undo")
    table.retell()
    assert table.state.hand == hand


def test_no_snapshot_or_line_shows_a_face_down_card(table):
    pile = table.state.pile
    table.tell(*pile[:3])
    table.host.advance(2)
    for name in ("whats_out", "score", "whose_turn", "what_can_i_say", "repeat"):
        table.do(name)
    shown = " ".join(
        [*table.said, *(table.host.snapshot(seat).model_dump_json() for seat in (None, "Silke", "Mo"))]
    )
    assert [card for card in pile if table.host.card(card).name in shown] == [pile[2]]


def test_a_revealed_card_stays_in_view_and_its_term_is_lit(table):
    table.tell(*table.state.pile[:2])
    snapshot = table.host.snapshot()
    assert snapshot.fresh == table.state.pile[:2]
    assert [part.text for part in snapshot.caption if part.lit] == [
        table.host.card(table.state.pile[1]).name + "."
    ]
    table.host.advance(1.6)
    assert table.host.snapshot().fresh == ()


def test_new_cards_are_read_out_only_without_a_screen():
    blind, sighted = TypedTable.new(screen=False), TypedTable.new()
    names = [blind.host.card(card).name for card in blind.state.hand]
    assert all(name in blind.said[-1] for name in names)
    assert not any(name in " ".join(sighted.said) for name in names)


def test_without_a_screen_a_figurative_card_is_named_afterwards():
    table = TypedTable.new(box=True, screen=False)
    table.do("cards", cards=("rat", "kraken", "parrot", "spoon", "onion", "map"))
    table.type("A monster rose from the sea.")
    assert "monster" not in table.said[-1]
    table.tell(*table.state.hand)
    assert "monster" in table.said[-1]
    assert table.said[-1].endswith("was the kraken.")


def test_a_player_with_a_phone_keeps_new_cards_private(table):
    table.host.set_phones(["Silke"])
    table.retell()
    hand = table.state.hand
    assert table.host.snapshot("Silke").view.hand == hand
    public = [table.host.snapshot(), table.host.snapshot("Mo"), *table.events]
    assert not any(f'"{card}"' in each.model_dump_json() for card in hand for each in public)


def test_the_referee_prompts_for_new_cards_and_takes_corrections():
    table = TypedTable.new()
    first, second, *rest = table.state.hand
    table.tell(*rest)
    table.type("... 20")
    assert table.said[-1].startswith("Still to tell")
    table.type(f"Referee, that was the {table.host.card(first).name}")
    table.tell(second)
    table.do("order", cards=(second, first))
    assert table.state.pile == (*rest, second, first)


def test_players_are_skipped_join_and_leave_between_turns(table):
    table.type("Referee, skip Silke")
    table.do("add_player", players=("Ida",))
    table.do("remove_player", players=("mo",))
    assert (table.state.players, table.state.teller) == (("Aaron", "Silke", "Ida"), "Ida")
    table.tell(table.state.pile[0])
    table.do("remove_player", players=("Aaron",))
    assert "between turns" in table.named("refused")[0].reason


def test_the_table_may_name_who_starts():
    table = TypedTable.new()
    hand, path = table.state.hand, table.host.game.path
    table.do("starter", players=("Mo",))
    assert (table.state.teller, table.state.hand, path.exists()) == ("Mo", hand, False)


def test_a_rematch_is_a_new_game_with_new_cards():
    table = whole_game()
    path = table.host.game.path
    table.type("Referee, rematch")
    assert (table.host.over, table.state.won, len(table.state.hand)) == (False, {}, 6)
    assert table.state.hand != table.named("new_cards")[0].cards
    assert table.host.game.path != path


def test_a_double_tap_acts_once_and_a_seat_acts_only_as_itself(table):
    table.tell(*table.state.pile[:2])
    revision = table.host.snapshot().revision
    for _ in range(2):
        table.do("undo", seat="Mo", revision=revision)
    table.do("yes")
    table.do("give_up", seat="Mo")
    assert (table.state.revealed, [asked.kind for asked in table.named("question")]) == (1, ["consent"])
    assert [refusal.seat for refusal in table.named("refused")] == ["Mo"]


def test_every_action_has_a_key_of_its_own(retelling):
    for table in (retelling(), TypedTable.new(box=True), TypedTable.new("practice", ("Ida",))):
        keys = [action.key for action in table.host.snapshot().actions]
        assert all(keys)
        assert len(set(keys)) == len(keys)


def test_the_introduction_is_said_first_and_fits_half_a_minute():
    assert 50 < len(TypedTable.new(intro=True).said[0].split()) <= 85


def test_the_storybook_has_each_telling_with_its_terms_and_outcome():
    opening, retold, added, *_ = whole_game().host.passages()
    assert [(each.player, len(each.terms)) for each in (opening, retold, added)] == [
        ("Aaron", 6),
        ("Silke", 5),
        ("Silke", 2),
    ]
    assert retold.text.startswith("Then I saw")
    assert retold.outcome.startswith("Flawless! Silke takes")


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"players": ("Aaron",)}, "2 to 5 players, not 1"),
        ({"players": ("Aaron", " aaron ")}, "both be called"),
        ({"players": ("Aaron", "")}, "needs a name"),
        ({"players": ("A", "B"), "first": "C"}, "C is not playing"),
        ({"players": ("A", "B"), "die": 5}, "die: .*4 or 6"),
        ({"players": ("A", "B"), "stand_chance": 1}, "no option stand-chance"),
    ],
)
def test_bad_options_get_one_line(values, reason):
    with pytest.raises(RefereeError, match=reason):
        options_for("fabula-rasa", **values)


def test_whoever_holds_the_target_that_a_newcomer_lowers_wins():
    table = TypedTable.new()
    table.add_cards()
    while max(table.state.scores.values()) < 5:
        if table.state.teller == "Silke":
            table.retell()
            table.add_cards()
        else:
            table.do("skip_player")
    before = table.state
    table.do("add_player", players=("Ida",))
    assert (table.events[-1].event, table.state.winners) == ("winner", ("Silke",))
    assert Game.resume(table.host.game.path).state == table.state
    table.do("undo")
    assert table.state == before
