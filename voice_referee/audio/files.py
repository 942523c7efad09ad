"""Audio files, read and written through PyAV."""

from collections.abc import Generator, Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path
from threading import Lock
from types import TracebackType
from typing import Any, BinaryIO, Self

import av
import numpy as np
from av.container import Container, InputContainer

from voice_referee.audio.cut_off import is_cut_off
from voice_referee.audio.frames import SAMPLE_RATE, Frame, Samples, to_pcm
from voice_referee.audio.mixdown import Mixdown
from voice_referee.errors import RefereeError

STRETCH = SAMPLE_RATE // 10

# FFmpeg also reads playlists, which can point at other files and at the network.
READ_OPTIONS = {"format_whitelist": "wav,w64,flac,mp3,ogg,mov,aac,aiff,caf,matroska,asf,amr"}
# Up to PyAV 18, the last for Python 3.11, a tag that is not UTF-8 is an error unless this is asked for.
# PyAV 19 takes any tag and refuses the argument, so no one call suits both.
ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if hasattr(Container, "metadata_errors") else {}

ENCODINGS = {
    ".wav": ("wav", "pcm_s16le"),
    ".flac": ("flac", "flac"),
    ".mp3": ("mp3", "libmp3lame"),
    ".ogg": ("ogg", "libopus"),
    ".opus": ("ogg", "libopus"),
    ".m4a": ("ipod", "aac"),
}
LOSSY_BIT_RATE = 32_000


class Recording:
    """A file as a source: a tenth of a second a read, decoded as it goes."""

    def __init__(self, path: str | Path) -> None:
        self._lock = Lock()
        self._stretches = _stretches(Path(path))
        self._first: Samples | None = next(self._stretches)  # A bad file is refused on opening.

    def read(self) -> Frame | None:
        with self._lock:
            first, self._first = self._first, None
            samples = next(self._stretches, None) if first is None else first
            return None if samples is None else Frame(samples)

    def close(self) -> None:
        with self._lock:
            self._first = None
            self._stretches.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()


def read_audio(path: str | Path) -> Samples:
    return np.concatenate(list(_stretches(Path(path))))


def write_audio(path: str | Path, samples: Samples) -> None:
    """Write a file in the format that its extension names."""
    path = Path(path)
    if path.suffix.lower() not in ENCODINGS:
        raise RefereeError(f"cannot write {path}: its name must end in one of {', '.join(ENCODINGS)}")
    container_format, codec = ENCODINGS[path.suffix.lower()]
    pcm = np.frombuffer(to_pcm(samples), "<i2")
    try:
        with (
            path.open("wb") as file,
            av.open(file, "w", container_format, options={"fflags": "+bitexact"}) as container,
        ):
            stream = container.add_stream(codec, SAMPLE_RATE, layout="mono", bit_rate=LOSSY_BIT_RATE)
            assert isinstance(stream, av.AudioStream)
            for start in range(0, len(pcm), SAMPLE_RATE):
                frame = av.AudioFrame.from_ndarray(pcm[None, start : start + SAMPLE_RATE], "s16", "mono")
                frame.sample_rate, frame.pts = SAMPLE_RATE, start
                container.mux(stream.encode(frame))
            container.mux(stream.encode(None))
    except (OSError, av.FFmpegError) as error:
        raise RefereeError(f"cannot write {path}: {error.strerror}") from error


def _stretches(path: Path) -> Generator[Samples, None, None]:
    """Yields at least once, or raises."""
    rest = np.zeros(0, np.float32)
    has_audio = False
    for samples in _decode(path):
        has_audio = has_audio or len(samples) > 0
        rest = np.concatenate([rest, samples])
        while len(rest) >= STRETCH:
            yield rest[:STRETCH]
            rest = rest[STRETCH:]
    if not has_audio:
        raise RefereeError(f"{path} is not an audio file, or it holds no audio")
    if len(rest):
        yield rest


def _decode(path: Path) -> Iterator[Samples]:
    if path.is_dir():
        raise RefereeError(f"{path} is a folder, not an audio file")
    try:
        # Given a name instead of an open file, FFmpeg would take "http:..." for an address.
        with path.open("rb") as file:
            if not file.peek(1):
                raise RefereeError(f"{path} is empty")
            if file.seekable():
                with _open(file, path) as container:
                    if is_cut_off(container, file):
                        raise RefereeError(f"{path} is cut off: its end is missing")
                file.seek(0)
            with _open(file, path) as container:
                yield from _to_mono(container.decode(audio=0))
    except av.FFmpegError as error:
        raise RefereeError(f"{path} is damaged or cut off: its audio cannot be decoded") from error
    except OSError as error:
        raise RefereeError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise RefereeError(f"cannot read {str(path)!r}: {error}") from error


def _open(file: BinaryIO, path: Path) -> InputContainer:
    try:
        container: InputContainer = av.open(file, "r", container_options=READ_OPTIONS, **ANY_TAGS)
    except (av.FFmpegError, OSError) as error:
        raise RefereeError(
            f"{path} is not an audio file (WAV, FLAC, MP3, Ogg, M4A), or it is cut off"
        ) from error
    if not container.streams.audio:
        container.close()
        raise RefereeError(f"{path} is not an audio file, or it holds no audio")
    return container


def _to_mono(frames: Iterable[av.AudioFrame]) -> Iterator[Samples]:
    # A resampler takes one kind of frame, and joined files change kind midway.
    for (channels, *_), alike in groupby(frames, _kind):
        resampler, mixdown = av.AudioResampler("s16", rate=SAMPLE_RATE), Mixdown(channels)
        for frame in chain(alike, [None]):
            for resampled in resampler.resample(frame):
                block = resampled.to_ndarray().reshape(-1, channels).astype(np.float32)
                yield mixdown.mix(block / np.float32(32768))


def _kind(frame: av.AudioFrame) -> tuple[int, int, str, str]:
    return len(frame.layout.channels), frame.rate, frame.layout.name, frame.format.name
