"""Which language is spoken: one for the process, unless a caller speaks another for a while."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import lru_cache, partial, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

DEFAULT_LANGUAGE = "en"
FOLDER = Path(__file__).parent

Arguments = ParamSpec("Arguments")  # not a message
ResultT = TypeVar("ResultT")

_chosen = DEFAULT_LANGUAGE
_for_a_while: ContextVar[str | None] = ContextVar("language", default=None)


def languages() -> list[str]:
    """Their codes, the default first."""
    found = (path.parent.name for path in FOLDER.glob("*/language.toml"))
    return sorted(found, key=lambda code: (code != DEFAULT_LANGUAGE, code))


def language() -> str:
    return _for_a_while.get() or _chosen


def choose(code: str) -> None:
    """For all threads. Not during a game."""
    global _chosen
    _chosen = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For this thread, and for the jobs that it hands on with `carried`."""
    token = _for_a_while.set(code)
    try:
        yield
    finally:
        _for_a_while.reset(token)


def carried(job: Callable[..., ResultT]) -> Callable[..., ResultT]:
    """The job, to be run once in another thread, in this thread's language."""
    return partial(copy_context().run, job)


def per_language(
    most: int | None = None,
) -> Callable[[Callable[Arguments, ResultT]], Callable[Arguments, ResultT]]:
    """`lru_cache`, for a function whose result depends on the language."""

    def decorate(function: Callable[Arguments, ResultT]) -> Callable[Arguments, ResultT]:
        @lru_cache(most)
        def kept(_: str, /, *arguments: Any, **named: Any) -> ResultT:
            return function(*arguments, **named)

        @wraps(function)
        def in_this_language(*arguments: Arguments.args, **named: Arguments.kwargs) -> ResultT:
            return kept(_for_a_while.get() or _chosen, *arguments, **named)  # type: ignore[arg-type]

        in_this_language.cache_clear = kept.cache_clear  # type: ignore[attr-defined]
        return in_this_language

    return decorate
