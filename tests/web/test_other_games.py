"""Aaron and Silke have phones, and Mo is passed the laptop."""

import json

from playwright.sync_api import expect

from tests.support.browser import PHONE, Visitor


def begin(party, title, options):
    party.add_players("Aaron", "Silke", "Mo")
    party.choose(title, {"First player": "Aaron", **options})
    party.seat("Aaron", "Silke")
    party.start()
    return party.table, party.phones["Aaron"], party.phones["Silke"]


def test_tale_weavers_to_the_end(party):
    table, aaron, silke = begin(party, "Tale Weavers", {"Points to win": 1, "Quick timer": True})
    server = party.server
    hands = server.state.hands
    aaron.tap(".offer .character")
    aaron.tap(".offer .setting")
    expect(table(".story .card")).to_have_count(2)
    story = server.state.story
    server.type(f"Once upon a time there was {story['character']}, in {story['setting']}.")
    expect(table(".story .card.heard")).to_have_count(2)
    aaron.act("done")

    expect(silke("form .card .name")).to_have_text(list(hands["Silke"]))
    silke.tap("form .pick", has_text=hands["Silke"][2])
    silke.tap(".confirm")
    expect(table(".owned", has_text="Silke")).to_contain_text("Ready")
    for seat, visitor in {None: table, "Aaron": aaron, "Silke": silke}.items():
        others = [card for player, hand in hands.items() if player != seat for card in hand]
        assert not [card for card in others if json.dumps(card)[1:-1] in json.dumps(visitor.received)]

    table.act("look")
    expect(table(".secret .card .name")).to_have_text(list(hands["Mo"]))
    table.tap(".secret .pick")
    table.tap(".confirm")
    expect(table(".secret")).to_have_count(0)

    for player, card in (("Silke", hands["Silke"][2]), ("Mo", hands["Mo"][0])):
        expect(table(".owned:has(.marked) > b")).to_have_text(player)
        server.type(f"And then, {card}.", "Referee, done")
    aaron.tap(".plots .pick", has_text=hands["Silke"][2])
    expect(table(".player.active")).to_contain_text("Winner")
    assert server.state.winners == ("Silke",)
    assert not [card for card in hands["Mo"][1:] if json.dumps(card) in json.dumps(silke.received)]

    with table.page.expect_download() as download:
        table("a.button").click()
    book = download.value.path().read_text(encoding="utf-8")
    assert book.count('class="telling"') == 3
    assert "Once upon a time" in book


def test_polterfass_to_the_end(party):
    table, aaron, silke = begin(party, "Polterfass", {"Mugs to win": 1})
    server = party.server
    aaron.act("roll_again")
    expect(table(".barrel.standing")).not_to_have_count(0)
    expect(table(".barrel")).to_have_count(9)

    silke.tap(".choice", has_text="13")
    silke.tap(".confirm")
    expect(table(".player", has_text="Silke")).to_contain_text("Has ordered")
    table.act("look")
    table.tap(".secret .choice", has_text="12")
    table.tap(".confirm")
    expect(aaron("[data-action=close_tap]")).to_be_visible()
    expect(silke(".figure", has_text="Your order")).to_contain_text("13")
    for visitor, known in ((table, set()), (aaron, set()), (silke, {13})):
        views = [message["game"]["view"] for message in visitor.received if message.get("game")]
        assert {guest["order"] for view in views for guest in view["guests"]} == {None, *known}

    aaron.act("close_tap")
    expect(aaron("[data-action=close_tap]")).to_have_count(0)
    if server.state.phase == "specials":
        aaron.act("specials")
        for at in range(aaron("dialog .choices").count()):
            aaron.tap(f"dialog .choices >> nth={at} >> .choice >> nth={-at}")

    expect(table(".bill h2")).to_have_text("Too greedy!")
    expect(table(".player", has_text="Silke").locator(".score")).to_contain_text("-13")
    expect(table(".notepad tbody td").nth(1)).to_have_text("25")
    expect(table(".player.active h2")).to_have_text(list(server.state.winners))
    expect(silke("[data-action=rematch]")).to_be_visible()


def test_a_late_phone_gets_a_hand_only_with_the_tables_consent(party, browser):
    table, aaron, _ = begin(party, "Tale Weavers", {})
    late = party.phones["Mo"] = Visitor(browser, aaron.page.url, PHONE)
    late.tap("button.seat", has_text="Mo")
    expect(table(".question h2")).to_contain_text("A phone asks for Mo's seat.")
    expect(aaron(".question")).to_be_visible()
    expect(aaron(".question button")).to_have_count(0)
    table.act("no")
    expect(late(".notice")).to_have_text("The table has not allowed it.")
    assert not any(message.get("game") for message in late.received)

    aaron.tap(".offer .character")
    aaron.tap(".offer .setting")
    expect(aaron("[data-action=done]")).to_be_visible()
    late.tap("button.seat", has_text="Mo")
    table.act("yes")
    expect(late("header h2")).to_have_text("Mo")
    late.page.reload()
    expect(late("header h2")).to_have_text("Mo")
    assert party.server.host.snapshot().question is None
