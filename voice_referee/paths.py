"""The user's folders."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "voice-referee"


def cache_folder() -> Path:
    """Holds what can be fetched or made again: models, rendered lines."""
    return Path(os.environ.get("VOICE_REFEREE_CACHE") or platformdirs.user_cache_path(APP_NAME, False))


def data_folder() -> Path:
    """Holds what must not be lost: saved games, recordings, personal bests."""
    return Path(os.environ.get("VOICE_REFEREE_DATA") or platformdirs.user_data_path(APP_NAME, False))
