"""The words in some audio, as the real recogniser hears them."""

import re
from functools import cache

from voice_referee.audio.files import STRETCH
from voice_referee.audio.frames import silence
from voice_referee.hearing.engines import open_engine


@cache
def _engine():
    return open_engine(live=False, careful=False)


def words_in(samples):
    engine = _engine()
    engine.reset()
    stretches = [samples[start : start + STRETCH] for start in range(0, len(samples), STRETCH)]
    passes = [*map(engine.hear, [*stretches, silence(0.5)]), engine.flush()]
    return re.findall(r"[a-z']+", " ".join(word.text for heard in passes for word in heard.committed).lower())
