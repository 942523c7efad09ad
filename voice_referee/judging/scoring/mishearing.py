"""Evidence from words that sound like a term, since their spelling is only the recogniser's."""

import math
from collections.abc import Iterator, Mapping, Sequence

from voice_referee.hearing.words import Word
from voice_referee.judging.scoring.capitals import is_proper_name
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.judging.scoring.passages import TokenisedText
from voice_referee.language.sounds import in_dictionary, phonemes, sound_alike
from voice_referee.language.spelling import as_token

SAME_SOUND = 0.8
NEARLY_SAME_SOUND, LIKE_SOUND, WORTH_A_QUESTION = 0.7, 0.55, 0.1
FEWEST_SOUNDS = 5
"""A shorter name sounds like too much else."""
MADE_OUT = 0.5
IN_A_GARBLE, BY_LIKENESS, MOST_IN_A_GARBLE = 0.003, 6.0, 0.05


def homophones(passage: TokenisedText, names: Mapping[str, str]) -> Iterator[Evidence]:
    """A "wail" is a whale when one is due."""
    cards = {phonemes(name): card for card, name in names.items() if phonemes(name)}
    for token in passage.tokens:
        card = cards.get(phonemes(token.noun))
        if card and token.is_content and token.noun != as_token(names[card]):
            start, end = token.start, token.end
            yield Evidence(card, names[card], start, end, SAME_SOUND, SAME_SOUND / 2, last_word=end - start)


def respelt(passage: TokenisedText, accepted: Mapping[str, Sequence[str]]) -> Iterator[Evidence]:
    """A recogniser spells a made-up name anew each time: "Sir Boing" comes back as "serboings"."""
    tokens = passage.tokens
    for card, term in ((card, term) for card, terms in accepted.items() for term in terms):
        if len(phonemes(term)) < FEWEST_SOUNDS:
            continue
        for last in range(len(tokens)):
            firsts = range(max(0, last - term.count(" ") - 2), last + 1)
            alike, first = max((sound_alike(term, passage.quote(first, last)), first) for first in firsts)
            # Plain words are written because they were said.
            is_odd = any(
                not in_dictionary(tokens[at].text) or is_proper_name(passage, at)
                for at in range(first, last + 1)
            )
            if is_odd and alike >= LIKE_SOUND:
                start, end = tokens[first].start, tokens[last].end
                tells = alike if alike >= NEARLY_SAME_SOUND else WORTH_A_QUESTION
                yield Evidence(card, term, start, end, tells, 0, figurative=True, last_word=end - start)


def garbled(words: Sequence[Word], names: Mapping[str, str], after: float) -> Iterator[Evidence]:
    """Any card may hide in a word that was hardly made out. That is enough to ask, and never to flip."""
    for at, word in enumerate(words):
        if word.end <= after or word.confidence >= MADE_OUT:
            continue
        texts = (word.text, " ".join(each.text for each in words[at : at + 2]))
        for card, name in names.items():
            alike = max(sound_alike(name, text) for text in texts)
            tells = IN_A_GARBLE * (1 - word.confidence / MADE_OUT) * math.exp(BY_LIKENESS * alike)
            if tells >= MOST_IN_A_GARBLE / 10:
                term, length = word.text.strip(".,!?"), word.end - word.start
                tells = min(tells, MOST_IN_A_GARBLE)
                yield Evidence(
                    card, term, word.start, word.end, tells, 0, True, guessed=True, last_word=length
                )
