"""Words that may be a pun on a card's name: "amazed" for the maze, "coughin'" for the coffin."""

from collections.abc import Iterator, Mapping

from voice_referee.judging import thresholds
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.judging.scoring.passages import TokenisedText
from voice_referee.language.current import per_language
from voice_referee.language.forms import noun_and_verb, unclipped
from voice_referee.language.sounds import in_dictionary, phonemes, sound_alike
from voice_referee.language.spelling import as_token

PUN = 1.5 * thresholds.IN_HINDSIGHT
"""Words sound alike by chance too, so the table decides."""
SHARE_OF_THE_WORD = 2 / 3
ALIKE = 0.8
# In phonemes. A short name rhymes with too much.
SHORTEST_HIDDEN, SHORTEST_ALIKE = 3, 5


def puns(passage: TokenisedText, names: Mapping[str, str]) -> Iterator[Evidence]:
    cards = tuple(names.items())
    for index, token in enumerate(passage.tokens):
        for card in _punned(token.text, cards) if token.is_content else ():
            term, start, end = passage.quote(index, index), token.start, token.end
            yield Evidence(card, term, start, end, PUN, 0, figurative=True, last_word=end - start)


@per_language(500)
def _punned(word: str, cards: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    if not in_dictionary(word) and in_dictionary(unclipped(word)):
        word = unclipped(word)
    forms = {word, *noun_and_verb(word)}
    if any(as_token(name) in forms for _, name in cards):
        return ()
    return tuple(card for card, name in cards if any(_sounds_of(form, name) for form in forms))


def _sounds_of(word: str, name: str) -> bool:
    said, meant = phonemes(word), phonemes(name)
    is_hidden = f" {' '.join(meant)} " in f" {' '.join(said)} "
    if is_hidden and len(meant) >= max(SHORTEST_HIDDEN, SHARE_OF_THE_WORD * len(said)):
        return True
    return len(meant) >= SHORTEST_ALIKE and sound_alike(word, name) >= ALIKE
