"""Decoding and encoding audio files, through PyAV."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import Any, BinaryIO

import av
import numpy as np
from av.container import Container, InputContainer

from voice_referee.audio.cut_off import is_cut_off
from voice_referee.audio.frames import SAMPLE_RATE, Samples, to_pcm
from voice_referee.audio.mixdown import Mixdown
from voice_referee.errors import RefereeError
from voice_referee.language.faults import cause_of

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


def encode(path: Path, samples: Samples) -> None:
    if path.suffix.lower() not in ENCODINGS:
        raise RefereeError("audio.unknown-extension", path=path, extensions=", ".join(ENCODINGS))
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
        raise RefereeError("audio.cannot-write", path=path, cause=cause_of(error)) from error


def decode(path: Path) -> Iterator[Samples]:
    if path.is_dir():
        raise RefereeError("audio.folder", path=path)
    try:
        # Given a name instead of an open file, FFmpeg would take "http:..." for an address.
        with path.open("rb") as file:
            if not file.peek(1):
                raise RefereeError("audio.empty", path=path)
            if file.seekable():
                with _open(file, path) as container:
                    if is_cut_off(container, file):
                        raise RefereeError("audio.cut-off", path=path)
                file.seek(0)
            with _open(file, path) as container:
                yield from _to_mono(container.decode(audio=0))
    except av.FFmpegError as error:
        raise RefereeError("audio.damaged", path=path) from error
    except OSError as error:
        raise RefereeError("audio.cannot-read", path=path, cause=cause_of(error)) from error
    except ValueError as error:
        raise RefereeError("audio.cannot-read", path=repr(str(path)), cause=error) from error


def _open(file: BinaryIO, path: Path) -> InputContainer:
    try:
        container: InputContainer = av.open(file, "r", container_options=READ_OPTIONS, **ANY_TAGS)
    except (av.FFmpegError, OSError) as error:
        raise RefereeError("audio.unknown-format", path=path) from error
    if not container.streams.audio:
        container.close()
        raise RefereeError("audio.no-audio", path=path)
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
