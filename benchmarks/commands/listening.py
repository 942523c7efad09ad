"""Says a case to the router, as text or as speech in a room."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks.commands.lines import spoken
from benchmarks.commands.moments import moment
from benchmarks.rooms import in_room
from benchmarks.speak import voice_for
from voice_referee.audio.frames import SAMPLE_RATE, Samples
from voice_referee.hearing.engine import Engine
from voice_referee.hearing.engines import open_engine
from voice_referee.hearing.words import Heard, typed_words
from voice_referee.judging.scoring.embeddings import Embedder
from voice_referee.language.current import per_language
from voice_referee.rules.actions import Command
from voice_referee.talk.router import Router, Unclear
from voice_referee.talk.tokens import as_heard

READ = SAMPLE_RATE // 10
SILENCE_AFTER = 1.6

cached_moment = per_language()(moment)


@dataclass(frozen=True)
class Outcome:
    commands: tuple[Command, ...]
    unclear: int
    transcript: str


class Listener:
    def __init__(self) -> None:
        self._embed = Embedder().embed
        self._vectors: dict = {}

    def typed(self, text: str, at: str) -> Outcome:
        now = cached_moment(at)
        router = Router(now.phrasebook, self._embed_once)
        return _outcome(router.hear(Heard(typed_words(text), until=len(text)), now.context), text)

    def spoken(self, samples: Samples, at: str) -> Outcome:
        now, engine = cached_moment(at), _engine()
        router = Router(now.phrasebook, self._embed_once, engine)
        engine.reset()
        engine.expect(router.expected_terms(now.context))
        routed, words = [], []
        for heard in _passes(engine, samples):
            words += heard.committed
            routed += router.hear(heard, now.context)
        return _outcome([*routed, *router.finish(now.context)], as_heard(words))

    def _embed_once(self, texts):
        """Every case gets a fresh router, which would embed the phrasebook again."""
        if new := [text for text in texts if text not in self._vectors]:
            self._vectors.update(zip(new, self._embed(new), strict=True))
        return [self._vectors[text] for text in texts]


def speech_of(key: str, text: str, room: str, shared: Path, *, held_out: bool) -> Samples:
    dry = spoken(text, voice_for(key, heldout=held_out), before=0.5, after=SILENCE_AFTER)
    return in_room(dry, room, shared, key=key, heldout=held_out)


@cache
def _engine() -> Engine:
    return open_engine(live=False)


def _passes(engine: Engine, samples: Samples) -> Iterator[Heard]:
    for start in range(0, len(samples), READ):
        yield engine.hear(samples[start : start + READ])
    yield engine.flush()


def _outcome(routed: list, transcript: str) -> Outcome:
    commands = tuple(item for item in routed if isinstance(item, Command))
    return Outcome(commands, sum(isinstance(item, Unclear) for item in routed), transcript)
