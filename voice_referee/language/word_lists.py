"""Word lists as typed fields, so that a language's file is checked when it is read."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from voice_referee.language.spelling import respelt

WordSet = Annotated[frozenset[str], BeforeValidator(lambda words: respelt(words).split())]
"""In the file it is one string, with spaces between the words. They are spelt as tokens are."""


class WordLists(BaseModel, frozen=True, extra="forbid", defer_build=True):
    pass
