"""When the judge listens again, and what it makes of two hearings. The ear is scripted, not under test."""

from dataclasses import replace

import numpy as np

from tests.support.tables import matcher
from voice_referee.cards.loading import find_cards, load_deck
from voice_referee.hearing.words import Guess, Heard, Word
from voice_referee.judging.findings import Foul, MistakeKind
from voice_referee.judging.ordered.telling import Telling

WORD_SECONDS = 0.3


class ScriptedEar:
    """Gives each of its hearings in turn, and the last one from then on."""

    is_careful = True

    def __init__(self, *hearings):
        self._hearings = list(hearings)
        self.prompts = []

    def relisten(self, start, end, terms, prompt="", run_up=()):
        self.prompts.append(prompt)
        words = self._hearings.pop(0) if len(self._hearings) > 1 else self._hearings[0]
        return words[round(run_up[-1].end / WORD_SECONDS) if run_up else 0 :]

    def audio(self, start, end):
        return np.zeros(0, np.float32)


def timed(text, **guesses):
    """`guesses` maps a word to a term, its likelihood, and how many words it spans."""
    words = []
    for place, word in enumerate(text.split()):
        start = place * WORD_SECONDS
        found = [guesses[word]] if word in guesses else []
        guessed = tuple(Guess(term, chance, start + span * WORD_SECONDS) for term, chance, span in found)
        words.append(Word(word, start, start + WORD_SECONDS, guesses=guessed))
    return tuple(words)


def telling(pile, removed, ear):
    cards = (find_cards(load_deck(), names.split()) for names in (pile, removed))
    return Telling(matcher(), *cards, ear=ear)


def heard(words, after=0.5, speaking=True):
    return Heard(words, until=words[-1].end + after, speaking=speaking)


def outline(findings):
    return [(each.kind, each.card) if isinstance(each, Foul) else each.card for each in findings]


def test_a_card_that_was_plainly_told_flips_with_the_next_without_a_second_hearing():
    ear, words = ScriptedEar(()), timed("I lit my lamb and saw a shark", lamb=("lantern", 0.4, 1))
    assert outline(telling("lantern shark", "", ear).hear(heard(words, after=0))) == ["lantern", "shark"]
    assert not ear.prompts


def test_a_card_found_by_the_second_hearing_flips_without_waiting_for_a_correction():
    ear = ScriptedEar(timed("I saw the moggy and a shark"))
    findings = telling("cat shark", "", ear).hear(heard(timed("I saw the mighty and a shark")))
    assert outline(findings) == ["cat", "shark"]


def test_the_second_hearing_is_told_the_due_cards_terms_and_the_suspects_name():
    words = timed("and then I saw a shark")
    ear = ScriptedEar(words)
    findings = telling("cat shark", "onion", ear).hear(heard(words, after=2))
    assert outline(findings) == [(MistakeKind.OUT_OF_ORDER, "cat")]
    [prompt] = ear.prompts
    assert {"cat", "moggy", "shark"} <= set(prompt.split(", ")) and "onion" not in prompt


def test_each_skipped_card_gets_a_hearing_of_its_own():
    quick = "first the mighty and then some plaza and a shark"
    second = quick.replace("mighty", "moggy")
    ear = ScriptedEar(timed(second), timed(second.replace("plaza", "hawser")))
    assert outline(telling("cat rope shark", "", ear).hear(heard(timed(quick)))) == ["cat", "rope", "shark"]
    assert "hawser" in ear.prompts[1] and "hawser" not in ear.prompts[0]


def test_a_hearing_that_reads_the_prompt_back_is_not_believed():
    words = timed("and then a shark")
    ear = ScriptedEar(timed("shark, cat, tomcat, tabby"), words)
    findings = telling("cat shark", "", ear).hear(heard(words, after=2))
    assert outline(findings) == [(MistakeKind.OUT_OF_ORDER, "cat")]
    assert ear.prompts[1] == ""


def test_a_near_miss_is_heard_again_while_the_story_goes_on():
    ear = ScriptedEar(timed("I lit my lantern and walked on"))
    words = timed("I lit my lamb and walked on", lamb=("lantern", 0.5, 1))
    assert outline(telling("lantern shark", "", ear).hear(heard(words))) == ["lantern"]


def test_a_word_that_comes_in_just_after_a_second_hearing_is_not_lost():
    *words, cage = timed("the mighty bit a whale in its cage")
    judge = telling("cat whale cage", "", ScriptedEar(timed("the moggy bit a whale in its")))
    assert outline(judge.hear(heard(tuple(words), after=0.6))) == ["cat", "whale"]
    assert outline(judge.hear(heard((replace(cage, end=cage.start + 0.2),)))) == ["cage"]


def test_the_misheard_end_of_a_told_term_is_no_foul():
    words = timed("he played the squeeze books all day", squeeze=("squeeze box", 0.95, 2))
    judge = telling("accordion shark", "book", ScriptedEar(words))
    squeeze = replace(words[3], guesses=(Guess("accordion", 0.9, words[3].end),))
    assert outline(judge.hear(Heard(words[:3], (squeeze,), squeeze.end, speaking=True))) == ["accordion"]
    assert not judge.hear(heard(words[3:], after=2))


def test_among_many_cards_a_guess_alone_makes_no_foul():
    words = timed("he grabs it and bails on us", bails=("bells", 0.85, 1))
    removed = "bell onion map key rat moon hat boot book coin crab dice"
    assert not telling("net shark", removed, ScriptedEar(words)).hear(heard(words, after=2))


def test_a_foul_stands_when_the_second_hearing_times_its_term_later():
    *words, shark = timed("and then I saw a shark")
    judge = telling("cat shark", "", ScriptedEar((*words, replace(shark, end=shark.end + 0.35))))
    assert not judge.hear(heard((*words, shark), after=0.4))
    assert outline(judge.hear(Heard(until=shark.end + 2))) == [(MistakeKind.OUT_OF_ORDER, "cat")]


def test_a_likely_guess_at_a_card_out_of_turn_is_heard_again():
    words = timed("we had to wash the school all day", school=("spoon", 0.8, 1))
    ear = ScriptedEar(timed("we had to wash the spoon all day"))
    removed = "bell onion map key rat moon hat boot book coin crab dice"
    findings = telling("shark spoon", removed, ear).hear(heard(words, after=2))
    assert outline(findings) == [(MistakeKind.OUT_OF_ORDER, "shark")]


def test_a_guess_at_the_due_card_does_not_hide_a_name_before_it_is_heard_again():
    *before, name, last = timed("then I drop my accordion overboard", accordion=("cord", 0.7, 1))
    ear = ScriptedEar(timed("then I drop my accordion overboard"))
    words = (*before, replace(name, confidence=0.1), last)
    findings = telling("rope accordion", "", ear).hear(heard(words, after=2))
    assert outline(findings) == [(MistakeKind.OUT_OF_ORDER, "rope")]


def test_a_pause_is_heard_again_unprompted_and_once_more_with_a_prompt_before_a_foul():
    words = timed("and then I saw the mighty")
    ear = ScriptedEar(words, timed("and then I saw the moggy"))
    judge = telling("cat", "", ear)
    assert not judge.hear(heard(words, after=2, speaking=False))
    assert ear.prompts == [""]
    assert outline(judge.finish()) == ["cat"]
