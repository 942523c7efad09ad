"""The machine's sound devices, through sounddevice and PortAudio."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from threading import RLock
from typing import Any

from voice_referee.errors import RefereeError

_lock = RLock()
_open_streams = 0


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    is_default: bool


def portaudio() -> Any:
    """The sounddevice module. Importing it scans the devices, and fails where PortAudio is missing."""
    try:
        import sounddevice
    except OSError as error:
        raise RefereeError(
            "the PortAudio library is missing: install it (Debian, Ubuntu: sudo apt install libportaudio2)"
        ) from error
    except Exception as error:  # Its own error class cannot be imported either.
        raise RefereeError(
            f"the sound system does not start ({error}): restart it or log in again"
        ) from error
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


def microphones() -> list[Device]:
    return _devices("input")


def speakers() -> list[Device]:
    return _devices("output")


def find_microphone(name_part: str | None) -> Device:
    devices = microphones()
    if not devices:
        raise RefereeError("no microphone found: plug one in, or switch it on in the sound settings")
    wanted = (name_part or "").strip().casefold()
    if not wanted:
        return next((device for device in devices if device.is_default), devices[0])
    matches = [device for device in devices if device.name.casefold() == wanted] or [
        device for device in devices if wanted in device.name.casefold()
    ]
    if len(matches) == 1:
        return matches[0]
    names = ", ".join(repr(device.name) for device in matches or devices)
    how_many = "more than one" if matches else "no"
    raise RefereeError(f"{how_many} microphone has {name_part!r} in its name: choose from {names}")


@contextmanager
def running_stream(kind: str, **settings: object) -> Iterator[Any]:
    """A started mono "InputStream" or "OutputStream"."""
    global _open_streams
    sounddevice = portaudio()
    with _lock:  # PortAudio is not thread-safe.
        try:
            stream = getattr(sounddevice, kind)(channels=1, dtype="float32", **settings)
        except sounddevice.PortAudioError as error:
            raise RefereeError(error.args[0]) from error
        _open_streams += 1
    try:
        with _lock:
            stream.start()
        yield stream
    except sounddevice.PortAudioError as error:
        raise RefereeError(error.args[0]) from error
    finally:
        with _lock:
            stream.close()
            _open_streams -= 1


def scan_again() -> None:
    """Notice devices that came or went. It takes a restart of PortAudio, so not while a stream runs."""
    sounddevice = portaudio()
    with _lock:
        if _open_streams:
            return
        try:
            if sounddevice._initialized:
                sounddevice._terminate()
            sounddevice._initialize()
        except sounddevice.PortAudioError as error:
            raise RefereeError(error.args[0]) from error


def _devices(direction: str) -> list[Device]:
    sounddevice = portaudio()
    with _lock:
        if not sounddevice._initialized:
            return []
        found = [info for info in sounddevice.query_devices() if info[f"max_{direction}_channels"]]
        default = sounddevice.default.device[direction]
    # Windows lists each device once for each of its sound interfaces.
    interface = next((info["hostapi"] for info in found if info["index"] == default), None)
    return [
        Device(info["index"], info["name"], round(info["default_samplerate"]), info["index"] == default)
        for info in found
        if interface in (info["hostapi"], None)
    ]
