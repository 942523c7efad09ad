"""What a session is set up from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    engine: str = "whisper"
    model: str | None = None
    """For Vosk."""
    microphone: str | None = None
    """A part of its name, like `speaker`. None is the system's default."""
    speaker: str | None = None
    mute: bool = False
    natural_voice: bool = False
    hears: bool = True
    """If not, stories are typed."""
    real_time: bool = True
    """If not, the session is silent and as fast as can be."""
    careful: bool = True
    """Whether a second, larger model listens again."""
    waits: bool = True
    """If not, games begin while that model is still being downloaded."""
