"""The noun that a diminutive is a small one of."""

import re

from voice_referee.language.current import per_language
from voice_referee.language.entries import listed_lemmas, listed_noun
from voice_referee.language.folders import language_data


@per_language(10_000)
def base_of(word: str) -> str | None:
    rules = language_data("forms.toml")["diminutives"]
    ending = re.search(rules["ending"], word) if rules["ending"] else None
    if not ending or word.endswith(tuple(rules["words_of_their_own"].split())):
        return None
    if known := listed_lemmas(word):
        noun, (singular, verb, *_) = listed_noun(known[0]), known
        is_small = noun and noun.genders[0] == rules["gender"] and re.search(rules["ending"], singular)
        if not is_small or verb != word:
            return None
    stem = word[: ending.start()]
    if stem in rules["irregular"]:
        return str(rules["irregular"][stem])
    stems = dict.fromkeys([*(re.sub(old, new, stem) for old, new in rules["vowels"].items()), stem])
    # A lost ending counts only for a clearly commoner noun.
    bases = {
        each + lost: noun.commonness - rules["doubt"] * rank
        for each in stems
        for rank, lost in enumerate(("", *rules["lost_endings"].split()))
        if (noun := listed_noun(each + lost)) and listed_lemmas(each + lost)[:1] == [each + lost]
    }
    return max(bases, key=bases.__getitem__, default=None)
