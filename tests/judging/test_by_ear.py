"""What only sound can show: listening again."""

from concurrent.futures import Future
from functools import cache
from pathlib import Path

import pytest

from tests.support.tables import matcher
from voice_referee.audio.files import Recording, read_audio
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.hearing.engines import open_engine
from voice_referee.hearing.listening import listen
from voice_referee.hearing.words import Heard, Word
from voice_referee.judging.ordered.telling import Telling
from voice_referee.judging.ordered.verdict import reach_verdict
from voice_referee.store import catalog, hub

AUDIO = Path(__file__).parents[2] / "fixtures" / "audio"


@cache
def engine():
    return open_engine(live=False)


def hear(*recordings):
    engine().reset()
    passes = [*(engine().hear(samples) for samples in recordings), engine().flush()]
    return [word for heard in passes for word in heard.committed]


def misheard(words, right, wrong):
    return tuple(Word(word.text.replace(right, wrong), word.start, word.end) for word in words)


@pytest.mark.parametrize(
    ("right", "wrong"), [("monkey", "man"), ("jumped", "onion")], ids=["due card missed", "foul invented"]
)
def test_a_slip_of_the_quick_hearing_is_no_foul(right, wrong):
    words = misheard(hear(read_audio(AUDIO / "plain.opus")), right, wrong)
    assert any(wrong in word.text for word in words)
    *pile, onion = find_cards(load_deck(), ["anchor", "monkey", "lighthouse", "barrel", "onion"])
    telling = Telling(matcher(), pile, [onion], ear=engine())
    findings = telling.hear(Heard(words, until=words[-1].end + 1))
    assert telling.is_told and len(findings) == len(pile)


@pytest.mark.parametrize(
    ("recording", "pile", "removed", "due"),
    [
        ("out-of-order", "whale lantern pistol coconut", "", "lantern"),
        ("removed-card", "turtle shovel island", "accordion", "shovel"),
        ("forgotten", "cannon seagull hammock", "", "hammock"),
    ],
)
def test_a_foul_is_only_asked_until_the_careful_model_has_arrived(monkeypatch, recording, pile, removed, due):
    arrival = Future()
    monkeypatch.setattr("voice_referee.hearing.whisper.engine.fetch_meanwhile", lambda *_: arrival)
    early = open_engine(live=False, meanwhile=print)

    def verdict():
        early.reset()
        telling = Telling(
            matcher(), *(find_cards(load_deck(), names.split()) for names in (pile, removed)), ear=early
        )
        with Recording(AUDIO / f"{recording}.opus") as audio:
            found = reach_verdict(telling, listen(audio, early), lambda reveal: None)
        return found.mistake.card, found.doubt

    assert verdict() == (due, True)
    arrival.set_result(hub.fetch(catalog.careful_whisper()))
    assert verdict() == (due, False)
