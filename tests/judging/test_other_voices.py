"""Whose words. Whisper hears a man's story and a woman's once, and the tests cut their sound together."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soxr

from tests.support.tables import matcher
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import SAMPLE_RATE, Samples, seconds, silence
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.hearing.engines import open_engine
from voice_referee.hearing.voices.likeness import likeness
from voice_referee.hearing.voices.prints import Cast, TableVoices, VoicePrint
from voice_referee.hearing.voices.snippets import snippet_of
from voice_referee.hearing.words import Heard, Word
from voice_referee.judging.findings import Foul, Hunch
from voice_referee.judging.ordered.telling import Telling
from voice_referee.judging.spotting import Spotter

AUDIO = Path(__file__).parents[2] / "fixtures" / "audio"


@dataclass(frozen=True)
class Talk:
    """Sound with its words. It serves as its own ear."""

    samples: Samples
    words: tuple[Word, ...] = ()
    is_careful = True

    def __add__(self, more):
        later = seconds(self.samples)
        moved = (replace(word, start=word.start + later, end=word.end + later) for word in more.words)
        return Talk(np.concatenate([self.samples, more.samples]), (*self.words, *moved))

    def cut(self, first, last=None):
        texts = [word.text.strip(",.!?").lower() for word in self.words]
        words = self.words[texts.index(first) : texts.index(last or first) + 1]
        start = words[0].start
        moved = (replace(word, start=word.start - start, end=word.end - start) for word in words)
        return Talk(self.audio(start, words[-1].end), tuple(moved))

    def bare(self):
        """As Vosk writes it."""
        return replace(self, words=tuple(replace(w, text=w.text.strip(",.!?").lower()) for w in self.words))

    def heard(self):
        return Heard(self.words, until=seconds(self.samples) + 2)

    def audio(self, start, end):
        return self.samples[max(0, round(start * SAMPLE_RATE)) : round(end * SAMPLE_RATE)]

    def relisten(self, start, end, terms, prompt="", run_up=()):
        return tuple(word for word in self.words if word.middle > (run_up[-1].end if run_up else start))


@cache
def recordings():
    engine, heard = open_engine(live=False, careful=False), []
    for name in ("figurative", "plain"):
        engine.reset()
        samples = read_audio(AUDIO / f"{name}.opus")
        heard.append(Talk(samples, (*engine.hear(samples).committed, *engine.flush().committed)))
    return heard


@pytest.fixture
def man():
    """One night a hungry rodent woke me up. I looked through my telescope and saw thunder and lightning..."""
    return recordings()[0]


@pytest.fixture
def woman():
    """... We had just dropped the anchor when a monkey jumped aboard. It pointed at the lighthouse..."""
    return recordings()[1]


def pause():
    return Talk(silence(0.4))


def cards(names):
    return find_cards(load_deck(), names.split())


def telling(talk, pile, removed="", **how):
    return Telling(matcher(), cards(pile), cards(removed), ear=talk, **how)


def judged(talk, pile, removed="", **how):
    findings = telling(talk, pile, removed, **how).hear(talk.heard())
    return [(each.kind, each.doubt) if isinstance(each, Foul) else each.card for each in findings]


def learnt(talk):
    voice = VoicePrint()
    voice.learn(talk, talk.words)
    return voice


def test_a_voice_is_like_its_own_print_alone(man, woman):
    snippets = [snippet_of(man.cut("shoulder").samples), snippet_of(woman.cut("lighthouse").samples)]
    his, hers = (
        learnt(talk).outside(-1, -1) for talk in (man.cut("one", "spirit"), woman.cut("cheers", "monkey"))
    )
    assert list(likeness(snippets, his) > 0) == [True, False]
    assert list(likeness(snippets, hers) > 0) == [False, True]
    assert list(likeness(snippets, his[:2])) == [0, 0]


@pytest.mark.parametrize("samples", [silence(0), silence(0.5), np.ones(800, np.float32)])
def test_too_little_sound_says_nothing_of_a_voice(samples):
    assert snippet_of(samples) is None


@pytest.mark.parametrize("written", [lambda talk: talk, Talk.bare], ids=["whisper", "vosk"])
def test_a_word_that_breaks_into_the_story_is_no_foul(man, woman, written):
    talk = man.cut("one", "saw") + woman.cut("lighthouse") + man.cut("thunder", "shoulder")
    told = ["rat", "storm", "ghost"]
    assert judged(written(talk), " ".join(told), "lighthouse") == told


@pytest.mark.parametrize("written", [lambda talk: talk, Talk.bare], ids=["whisper", "vosk"])
def test_the_storytellers_own_foul_is_called_without_a_question(woman, written):
    assert judged(written(woman), "anchor monkey barrel", "lighthouse") == [
        "anchor",
        "monkey",
        ("removed_card", False),
    ]


@pytest.fixture
def prompted(man, woman):
    return man.cut("then", "shoulder") + pause() + woman.cut("the", "anchor") + pause()


def test_another_players_call_reveals_nothing(prompted):
    assert judged(prompted, "ghost anchor") == ["ghost"]


def test_the_storytellers_own_call_reveals(woman):
    talk = woman.cut("cheers", "happened") + pause() + woman.cut("the", "anchor") + pause()
    assert judged(talk, "anchor") == ["anchor"]


def test_another_players_call_tells_no_new_card(prompted):
    spotter = Spotter(matcher(), cards("ghost anchor"), ear=prompted, has_begun=True)
    found = [*spotter.hear(prompted.heard()), *spotter.pause(), *spotter.finish()]
    assert [each.card for each in found] == ["ghost"]


def test_a_call_in_a_strange_voice_is_put_to_the_table_if_the_storyteller_waits(prompted):
    judge = telling(prompted, "ghost anchor")
    judge.hear(prompted.heard())
    assert [type(each) for each in judge.pause()] == [Hunch]


@pytest.mark.parametrize(("helper", "counts"), [("Silke", True), ("Unheard", True), ("Aaron", False)])
def test_a_helpers_call_counts(man, woman, helper, counts):
    # Their earlier turns, on the same clock.
    talk = woman + man + man.cut("one", "up") + pause() + woman.cut("the", "anchor") + pause()
    voices, players = TableVoices(), ("Mo", "Silke", "Aaron", "Unheard")
    hers, his = len(woman.words), len(woman.words) + len(man.words)
    for player, words in (
        ("Silke", talk.words[:hers]),
        ("Mo", talk.words[hers:his]),
        ("Aaron", talk.words[hers:his]),
    ):
        voices.cast(players, player).teller.learn(talk, words)
    turn = replace(talk, words=talk.words[his:])
    assert judged(turn, "rat anchor", cast=voices.cast(players, "Mo", helper)) == [
        "rat",
        *["anchor"] * counts,
    ]


def test_a_put_on_voice_in_a_running_sentence_reveals(man):
    line, higher = man.cut("i", "lightning"), 1.4
    squeaky = Talk(
        soxr.resample(line.samples, SAMPLE_RATE * higher, SAMPLE_RATE),
        tuple(replace(word, start=word.start / higher, end=word.end / higher) for word in line.words),
    )
    own = man.cut("then", "shoulder")
    assert likeness([snippet_of(squeaky.cut("thunder").samples)], learnt(own).outside(-1, -1))[0] < 0
    assert judged(own + pause() + squeaky, "ghost storm") == ["ghost", "storm"]


def test_talk_before_the_story_is_not_learnt_as_the_storytellers_voice(man, woman):
    cast = Cast()
    talk = woman.cut("we", "aboard") + pause()
    judged(talk, "rat", cast=cast, await_opening=True)
    assert not cast.teller.outside(-1, -1)
    judged(man, "rat", cast=cast)
    assert len(cast.teller.outside(-1, -1)) > 10


def through_a_phone(talk, nearness):
    return replace(talk, words=tuple(replace(word, nearness=nearness) for word in talk.words))


@pytest.mark.parametrize(("nearness", "last"), [(1, "barrel"), (11, ("removed_card", False))])
def test_a_phone_tells_a_far_voice_from_the_storytellers_however_alike_they_sound(woman, nearness, last):
    before, after = (
        through_a_phone(woman.cut(*ends), 12) for ends in (("cheers", "aboard"), ("hid", "barrel"))
    )
    talk = before + through_a_phone(woman.cut("it", "lighthouse"), nearness) + after
    assert judged(talk, "anchor monkey barrel", "lighthouse") == ["anchor", "monkey", last]


def test_a_storyteller_who_lowers_the_phone_still_tells_cards(woman):
    talk = through_a_phone(woman.cut("cheers", "aboard"), 12) + through_a_phone(woman.cut("it", "barrel"), 0)
    assert judged(talk, "anchor monkey lighthouse barrel") == ["anchor", "monkey", "lighthouse", "barrel"]
