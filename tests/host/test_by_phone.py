"""The host and the real engine, hearing a synthetic retelling through a phone on a bad network."""

import numpy as np
import pytest

from benchmarks.phone.network import packets
from tests.support.phones import from_afar, from_near, speech, steady_packets, with_phone
from tests.support.tables import PLAIN_PILE, matcher, plain_retelling
from voice_referee.audio.phone.feed import PhoneFeed
from voice_referee.hearing.clarity import POOR
from voice_referee.hearing.engines import open_engine
from voice_referee.hearing.listening import listen
from voice_referee.host.host import Host
from voice_referee.session.replay import replay

STORY = speech("plain")


@pytest.fixture(scope="module")
def engine():
    return open_engine(live=False, careful=False)


@pytest.mark.parametrize("network", ["jitter", "drop-outs", "lost"])
def test_the_turn_is_won_and_each_card_flips_once(engine, network):
    engine.reset()
    host, feed, events = Host(plain_retelling(), matcher(), engine), PhoneFeed(), []
    host.subscribe(events.append)
    feed.on_change = lambda owner, present: present or host.phone_heard(owner, present=False)
    arriving = packets(from_near(STORY), network, np.random.default_rng(3), lost_at=5.5)
    replay(host, with_phone(from_afar(STORY), arriving, feed))
    assert tuple(event.card for event in events if event.event == "reveal") == PLAIN_PILE
    assert host.game.state.winners == ("Aaron",)
    assert not {"mistake", "question"} & {event.event for event in events}
    told = [event for event in events if "dropped out" in getattr(event, "text", "")]
    assert bool(told) == (network != "jitter")


def test_words_carry_their_nearness_and_hearing_is_not_trusted_after_a_gap(engine):
    engine.reset()
    source = with_phone(from_afar(STORY), steady_packets(from_near(STORY), comes=lambda at: at < 7))
    passes = list(listen(source, engine))
    nearness = {word.text.strip(".,"): word.nearness for heard in passes for word in heard.committed}
    assert nearness["anchor"] > 6
    assert nearness["barrel"] is None
    assert [heard.clarity > POOR for heard in passes if heard.committed and heard.until < 7][-1]
    assert passes[-1].clarity < POOR
