import pytest

from voice_referee.language.current import DEFAULT_LANGUAGE, choose


def pytest_addoption(parser):
    parser.addoption(
        "--engine",
        choices=["whisper", "vosk"],
        default="whisper",
        help="the engine that hears the audio fixtures (Vosk needs its English model)",
    )


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path_factory, monkeypatch):
    """No test touches the user's saved games."""
    monkeypatch.setenv("VOICE_REFEREE_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(autouse=True)
def _english_afterwards():
    """A command or a page may choose another language for the whole process."""
    yield
    choose(DEFAULT_LANGUAGE)


@pytest.fixture
def german():
    choose("de")
