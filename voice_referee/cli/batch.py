"""`judge --batch`: a case a line in, a verdict a line out."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, JsonValue, ValidationError

from voice_referee.api import Referee
from voice_referee.errors import RefereeError
from voice_referee.language.current import language
from voice_referee.language.faults import bad_value, cause_of
from voice_referee.language_names import checked_language

LONGEST_LINE = 1_000_000


class _Labelled(BaseModel):
    id: JsonValue = None


class _Case(_Labelled):
    pile: list[str]
    removed: list[str] | None = None
    text: str | None = None
    audio: str | None = None
    language: str | None = None


def judge_batch(referee_for: Callable[[str], Referee], path: Path) -> Iterator[dict[str, Any]]:
    """`referee_for` is given a case's language."""
    judged = False
    for number, line in _lines(path):
        judged, label = True, None
        with suppress(ValidationError):
            label = _Labelled.model_validate_json(line).id
        try:
            yield {"id": label, **_judge(referee_for, line, path.parent)}
        except RefereeError as error:
            yield {"id": label, "event": "error", "line": number, "message": str(error)}
    if not judged:
        raise RefereeError("judge.no-cases", path=path)


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), ""), 1):
                if "\0" in line:
                    raise RefereeError("judge.not-text", path=path)
                if len(line) > LONGEST_LINE:
                    raise RefereeError("judge.line-too-long", path=path, line=number, most=LONGEST_LINE)
                if line.strip():
                    yield number, line
    except OSError as error:
        raise RefereeError("judge.unreadable", path=path, reason=cause_of(error)) from error


def _judge(referee_for: Callable[[str], Referee], line: str, folder: Path) -> dict[str, Any]:
    try:
        case = _Case.model_validate_json(line)
    except ValidationError as error:
        problem = error.errors()[0]
        fault = ": ".join([*map(str, problem["loc"][:1]), bad_value(problem)])
        raise RefereeError("judge.bad-case", fault=fault) from error
    referee = referee_for(checked_language(case.language) if case.language else language())
    cards = case.pile, case.removed or ()
    if case.audio is not None and case.text is None:
        return referee.judge_recording(folder / case.audio, *cards).as_json()
    if case.text is not None and case.audio is None:
        return referee.judge_text(case.text, *cards).as_json()
    raise RefereeError("judge.text-or-audio")
