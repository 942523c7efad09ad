"""German through the real quick model, on synthetic recordings."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from tests.support.listener import words_in
from voice_referee.audio.files import read_audio
from voice_referee.audio.frames import silence
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.hearing.whisper.guessing import ExpectedTerms
from voice_referee.hearing.whisper.habits import Habits
from voice_referee.hearing.whisper.model import WhisperModel
from voice_referee.hearing.whisper.transcript import transcribe
from voice_referee.hearing.whisper.window import hear_window
from voice_referee.language.current import speaking
from voice_referee.language.folders import language_data
from voice_referee.session.hearing_trial import HearingTrial
from voice_referee.session.models import Models
from voice_referee.session.settings import Settings
from voice_referee.session.single_telling import SingleTelling
from voice_referee.store import catalog, hub

pytestmark = pytest.mark.usefixtures("german")

AUDIO = Path(__file__).parents[2] / "fixtures" / "audio"
CASES = [json.loads(line) for line in (AUDIO / "de" / "cases.jsonl").read_text("utf-8").splitlines()]


@cache
def models():
    return Models(Settings(careful=False))


@cache
def quick():
    return WhisperModel(hub.fetch(catalog.quick_whisper()), "quick", 2)


def habits():
    return Habits(**language_data("hearing.toml")["transcript"])


def marked(case):
    fault = case.get("known_fault", "")
    return pytest.param(case, id=case["id"], marks=pytest.mark.xfail(bool(fault), reason=fault))


@pytest.mark.parametrize("case", [marked(case) for case in CASES])
def test_verdict_is_as_labelled(case):
    deck = load_deck()
    pile, removed = find_cards(deck, case["pile"]), find_cards(deck, case["removed"])
    telling = SingleTelling(models(), deck, pile, removed, lambda: None, lambda reveal: None)
    mistake = telling.recorded(AUDIO / "de" / case["audio"]).mistake
    assert (mistake and {"kind": mistake.kind, "card": mistake.card}) == case["mistake"]


def test_the_trial_hears_german_while_english_is_loaded_too():
    trial = HearingTrial(models().engine(live=False))
    with speaking("en"):
        assert "turtle" in words_in(read_audio(AUDIO / "removed-card.opus"))
    trial.hear(read_audio(AUDIO / "de" / "removed-card.opus"))
    assert trial.hear(silence(1.5))
    assert "Schlüssel" in trial.said
    assert trial.rating != "poor"


@pytest.mark.parametrize("noise", ["silence", "hiss", "clatter"])
def test_no_sentence_is_invented_for_a_noise(noise):
    samples = read_audio(AUDIO / f"{noise}.opus")[:64_000]
    assert hear_window(quick(), samples, 0, 3.5, ExpectedTerms(quick(), ())) == []


def test_a_term_is_guessed_where_the_transcript_has_its_like():
    samples = read_audio(AUDIO / "de" / "out-of-order.opus")
    heard = hear_window(quick(), samples, 0, 4, ExpectedTerms(quick(), ["löwen", "zwiebel"]))
    guessed = {guess.term for each in heard for guess in each.word.guesses if guess.likelihood > 0.02}
    assert guessed == {"löwen"}


def test_a_letter_that_comes_as_two_tokens_counts_in_full():
    class Dictated:
        """A decoder that is sure of nothing but the order of its tokens."""

        model, tokens = quick(), [*quick().tokens(" Þór"), quick().end_token]

        def feed(self, tokens, scored=1, beside=()):
            scores = np.full((1, self.model.end_token + 1), -30, np.float32)
            scores[0, self.tokens.pop(0)] = -0.5
            return scores, np.ones((len(tokens), 50), np.float32)

        def rewind(self, length):
            pass

    assert "\N{REPLACEMENT CHARACTER}" in quick().text(Dictated.tokens[:1])
    [word] = transcribe(Dictated(), 1, 0.5).words
    assert (word.text, word.log_probability) == ("Þór", -0.5 * len(word.tokens))


@pytest.mark.parametrize(
    ("term", "as_a_noun"),
    [
        ("käse", "Käse"),
        ("Öl", "Öl"),
        ("Fliegender Teppich", "fliegender Teppich"),
        ("alte eule", "alte Eule"),
    ],
)
def test_a_term_is_expected_with_its_capital(term, as_a_noun):
    assert habits().spellings(term)[0] == as_a_noun


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("Untertitel im Auftrag des ZDF, 2017", ""),
        ("Untertitelung des ZDF für funk, 2017", ""),
        ("Untertitel der Amara.org-Community", ""),
        ("Da kam der Affe. Untertitel im Auftrag", "Da kam der Affe."),
        ("Copyright WDR 2021", ""),
        ("Vielen Dank fürs Zuschauen!", ""),
        ("Der Papagei las die Untertitel der Serie vor.", "Der Papagei las die Untertitel der Serie vor."),
        ("Vielen Dank, sagte der Mann vom ZDF.", "Vielen Dank, sagte der Mann vom ZDF."),
    ],
)
def test_a_subtitlers_credits_are_no_speech(written, kept):
    words = written.split()
    unsaid = habits().in_credits(words)
    assert " ".join(word for at, word in enumerate(words) if at not in unsaid) == kept


def test_each_language_fetches_only_its_own_models():
    german = {model.name for model in catalog.default_models()}
    with speaking("en"):
        assert not german & {model.name for model in catalog.default_models()}
