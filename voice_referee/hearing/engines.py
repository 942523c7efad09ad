"""Choosing a recogniser by name."""

from typing import TYPE_CHECKING

from voice_referee.errors import RefereeError

if TYPE_CHECKING:
    from voice_referee.hearing.engine import Engine
    from voice_referee.store.progress import OnProgress

ENGINES = ("whisper", "vosk")


def open_engine(
    name: str = "whisper",
    *,
    model: str | None = None,
    live: bool,
    careful: bool = True,
    meanwhile: "OnProgress | None" = None,
) -> "Engine":
    """`live` takes short strides; `careful` allows a second, larger model for listening again.

    With `meanwhile`, the engine does not wait for that model's download, but tells there how far it is.
    """
    if name not in ENGINES:
        raise RefereeError("hearing.no-engine", name=repr(name), engines=ENGINES)
    from voice_referee.hearing.gauged import GaugedEngine

    if name == "vosk":
        from voice_referee.hearing.vosk_engine import VoskEngine

        return GaugedEngine(VoskEngine(model), fitted=False)
    if model is not None:
        raise RefereeError("hearing.model-needs-vosk")
    from voice_referee.hearing.whisper.engine import WhisperEngine

    return GaugedEngine(WhisperEngine(live=live, careful=careful, meanwhile=meanwhile), fitted=True)
