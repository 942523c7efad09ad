from pathlib import Path

import numpy as np
import pytest

from voice_referee.audio.files import read_audio


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """For tests that need no model."""
    monkeypatch.setenv("VOICE_REFEREE_CACHE", str(tmp_path))
    return tmp_path


@pytest.fixture(scope="session")
def story():
    """Last summer a mermaid borrowed my compass, from its very first sound."""
    samples = read_audio(Path(__file__).parents[2] / "fixtures" / "audio" / "plain-british.opus")
    return samples[np.flatnonzero(np.abs(samples) > 0.02)[0] :][:48_000]
