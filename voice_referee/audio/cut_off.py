"""Noticing that a file's end is missing.

FFmpeg plays what there is without complaint, and the referee would then call a card forgotten.
"""

import os
from typing import BinaryIO

from av.container import InputContainer

TOLERANCE = 0.25
"""Seconds by which a stated length may overshoot, for the encoder's padding."""

UNKNOWN_SIZE = 0x7FFF0000
"""A program that writes WAV to a pipe states a size from here up."""

OGG_PAGE_HEADER = 27
OGG_LONGEST_PAGE = 65_307


def is_cut_off(container: InputContainer, file: BinaryIO) -> bool:
    """It leaves `container` and the position in `file` of no further use."""
    match container.format.name.split(",")[0]:
        case "wav":
            return _riff_is_cut_off(file)
        case "ogg":
            return _ogg_is_cut_off(file)
        case "mp3":
            return _ends_early(container) and _mp3_states_its_length(file)
        case "flac" | "mov" | "aiff":
            return _ends_early(container)
    return False


def _ends_early(container: InputContainer) -> bool:
    stream = container.streams.audio[0]
    if not stream.duration or not stream.time_base:
        return False
    end = max(
        (packet.pts + (packet.duration or 0) for packet in container.demux(stream) if packet.pts), default=0
    )
    return (stream.duration - end) * stream.time_base > TOLERANCE


def _riff_is_cut_off(file: BinaryIO) -> bool:
    file.seek(4)
    stated = int.from_bytes(file.read(4), "little")  # It leaves out eight bytes; some writers count them.
    return file.seek(0, os.SEEK_END) < stated < UNKNOWN_SIZE


def _ogg_is_cut_off(file: BinaryIO) -> bool:
    file.seek(max(0, file.seek(0, os.SEEK_END) - OGG_LONGEST_PAGE))
    tail = file.read()
    page = tail[tail.rfind(b"OggS\0") :]
    if len(page) < OGG_PAGE_HEADER:
        return True
    body = OGG_PAGE_HEADER + page[OGG_PAGE_HEADER - 1]
    return len(page) < body + sum(page[OGG_PAGE_HEADER:body])


def _mp3_states_its_length(file: BinaryIO) -> bool:
    """Without such a first frame, FFmpeg only guesses the length from the bit rate."""
    file.seek(0)
    tag = file.read(10)
    tag_size = sum(byte << 7 * place for place, byte in enumerate(reversed(tag[6:])))
    file.seek(10 + tag_size if tag.startswith(b"ID3") else 0)
    first_frame = file.read(64)
    return any(mark in first_frame for mark in (b"Xing", b"Info", b"VBRI"))
