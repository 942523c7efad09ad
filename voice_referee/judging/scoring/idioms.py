"""Set phrases whose words do not mean the things: "that rings a bell"."""

from collections import defaultdict

from voice_referee.hearing.words import typed_words
from voice_referee.judging.scoring.passages import StoryToken, TokenisedText, read
from voice_referee.language.current import per_language
from voice_referee.language.folders import language_data
from voice_referee.language.forms import noun_and_verb


def is_idiom(passage: TokenisedText, last: int) -> bool:
    """Whether the word at that token is the figure of one."""
    tokens = passage.tokens
    for idiom in _by_figure().get(tokens[last].noun, ()):
        words, place = _words(idiom)
        said = tokens[last - place : last - place + len(words)] if last >= place else ()
        unbroken = not any(token.opens_sentence for token in said[1:])
        if len(said) == len(words) and unbroken and all(map(_is_form, said, words)):
            return True
    return False


def _is_form(said: StoryToken, word: StoryToken) -> bool:
    owners = language_data("idioms.toml")["owners"].split()
    return said.text == word.text or said.verb == word.verb or (said.text in owners and word.text in owners)


@per_language()
def _by_figure() -> dict[str, list[str]]:
    idioms = defaultdict(list)
    for idiom in language_data("idioms.toml")["idioms"].splitlines():
        figure = idiom.partition("[")[2].partition("]")[0].split()[-1]
        idioms[noun_and_verb(figure)[0]].append(idiom)
    return idioms


@per_language()
def _words(idiom: str) -> tuple[tuple[StoryToken, ...], int]:
    """With the place of its figure's last word."""
    tokens = read(typed_words(idiom.replace("[", "").replace("]", ""))).tokens
    return tokens, sum(token.characters[0] < idiom.index("]") - 1 for token in tokens) - 1
