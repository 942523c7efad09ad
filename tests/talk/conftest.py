import pytest

from voice_referee.cards.loading import load_deck
from voice_referee.judging.scoring.matcher import Matcher


@pytest.fixture(scope="session")
def embed():
    matcher, vectors = Matcher(load_deck()), {}

    def embed_once(texts):
        if new := [text for text in texts if text not in vectors]:
            vectors.update(zip(new, matcher.embed(new), strict=True))
        return [vectors[text] for text in texts]

    return embed_once
