"""The machine's sound devices, through sounddevice and PortAudio.

PortAudio's list of devices, and its default, stay as they were when it started. It can only be restarted
while no stream runs, so whoever runs one must watch `is_outdated`, and open it again.
"""

import ctypes
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Condition
from typing import Any, Literal

from voice_referee.errors import RefereeError

Kind = Literal["microphone", "speaker"]

DIRECTIONS: dict[Kind, str] = {"microphone": "input", "speaker": "output"}
CUT_NAME_LENGTH = 31
"""Windows' default sound interface cuts a device's name here. Its other interfaces do not."""
HOST_ERROR = -9999
"""What Windows answers when the privacy settings deny the microphone."""
CLOSING_SECONDS = 2.0
STANDARD_ERROR = 2

_streams_changed = Condition()  # Also the lock for PortAudio, which is not thread-safe.
_open_streams = 0
_outdated = False


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    is_default: bool


def portaudio() -> Any:
    """The sounddevice module. Importing it scans the devices, and fails where PortAudio is missing."""
    try:
        with _streams_changed:
            import sounddevice
    except OSError as error:
        raise RefereeError("audio.no-portaudio") from error
    except Exception as error:  # Its own error class cannot be imported either.
        raise RefereeError("audio.does-not-start", cause=error) from error
    _silence_alsa()
    return sounddevice


@cache
def _silence_alsa() -> object:
    """ALSA prints each hiccup across the game's screen. The cache keeps the handler alive."""
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ignore)
    return ignore


@contextmanager
def standard_error_discarded() -> Iterator[None]:
    """sounddevice does the same while it starts PortAudio, so the two must not cross."""
    with _streams_changed, Path(os.devnull).open("wb") as nowhere:
        kept = os.dup(STANDARD_ERROR)
        os.dup2(nowhere.fileno(), STANDARD_ERROR)
    try:
        yield
    finally:
        with _streams_changed:
            os.dup2(kept, STANDARD_ERROR)
        os.close(kept)


def listed(kind: Kind) -> list[Device]:
    """No two have the same name."""
    sounddevice, direction = portaudio(), DIRECTIONS[kind]
    with _streams_changed:
        if not sounddevice._initialized:
            return []
        found = [info for info in sounddevice.query_devices() if info[f"max_{direction}_channels"]]
        default = sounddevice.default.device[direction]
    # Windows lists each device once for each of its sound interfaces.
    interface = next((info["hostapi"] for info in found if info["index"] == default), None)
    devices, seen = [], Counter[str]()
    for info in found:
        if interface in (info["hostapi"], None):
            name = _whole_name(info["name"], {other["name"] for other in found})
            seen[name] += 1
            name += f" #{seen[name]}" if seen[name] > 1 else ""
            devices.append(
                Device(info["index"], name, round(info["default_samplerate"]), info["index"] == default)
            )
    return devices


def _whole_name(name: str, all_names: set[str]) -> str:
    longer = [other for other in all_names if other.startswith(name) and other != name]
    return longer[0] if len(name) == CUT_NAME_LENGTH and len(longer) == 1 else name


def find(kind: Kind, name_part: str | None) -> Device:
    devices = listed(kind)
    if not devices:
        raise RefereeError("audio.no-device", kind=kind)
    wanted = (name_part or "").strip().casefold()
    if not wanted:
        return next((device for device in devices if device.is_default), devices[0])
    matches = [device for device in devices if device.name.strip().casefold() == wanted] or [
        device for device in devices if wanted in device.name.casefold()
    ]
    if len(matches) == 1:
        return matches[0]
    names = ", ".join(repr(device.name) for device in matches or devices)
    key = "audio.ambiguous-name" if matches else "audio.unknown-name"
    raise RefereeError(key, kind=kind, part=repr(name_part), names=names)


@contextmanager
def running_stream(
    kind: Kind,
    name_part: str | None,
    callback_for: Callable[[Device], Callable[..., None]],
    *,
    block_seconds: float,
    buffer_seconds: float,
) -> Iterator[tuple[Device, Any]]:
    """A started mono stream at the device's own rate, which is the only one that many devices offer."""
    global _open_streams
    sounddevice = portaudio()
    with _streams_changed:  # A scan in between would change what the index means.
        device = find(kind, name_part)
        try:
            opener = sounddevice.InputStream if kind == "microphone" else sounddevice.OutputStream
            stream = opener(
                device=device.index,
                channels=1,
                dtype="float32",
                samplerate=device.rate,
                blocksize=round(device.rate * block_seconds),
                latency=buffer_seconds,
                callback=callback_for(device),
            )
        except sounddevice.PortAudioError as error:
            raise _refusal(kind, device, error) from error
        _open_streams += 1
    try:
        with _streams_changed:
            stream.start()
        yield device, stream
    except sounddevice.PortAudioError as error:
        raise _refusal(kind, device, error) from error
    finally:
        with _streams_changed:
            stream.close()
            _open_streams -= 1
            _streams_changed.notify_all()


def _refusal(kind: Kind, device: Device, error: Exception) -> RefereeError:
    denied = kind == "microphone" and HOST_ERROR in error.args
    key = "audio.microphone-denied" if denied else "audio.cannot-open"
    return RefereeError(key, kind=kind, name=repr(device.name), cause=error.args[0])


def mark_outdated() -> None:
    """Have the running streams make way for a scan, which leaves a short gap in their sound."""
    global _outdated
    with _streams_changed:
        _outdated = True


def is_outdated() -> bool:
    return _outdated


def scan_again() -> None:
    """Notice devices that came or went. While a stream runs, that takes `mark_outdated` first."""
    global _outdated
    sounddevice = portaudio()
    with _streams_changed:
        _streams_changed.wait_for(lambda: not (_outdated and _open_streams), CLOSING_SECONDS)
        _outdated = False
        if _open_streams:
            return
        try:
            if sounddevice._initialized:
                sounddevice._terminate()
            sounddevice._initialize()
        except sounddevice.PortAudioError as error:
            raise RefereeError("audio.scan-failed", cause=error.args[0]) from error
