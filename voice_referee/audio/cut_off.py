"""Noticing that a file's end is missing.

FFmpeg plays what there is without complaint, and the referee would then call a card forgotten.
For WAV and Ogg it reports the length of what is left, so their own headers have to be read. Its mark for
a corrupt packet does not help: a whole WAV from a pipe has it, and one cut between two packets does not.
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
        case "mp3" | "flac" | "mov" | "aiff":
            return _ends_early(container)
    return False


def _ends_early(container: InputContainer) -> bool:
    stream = container.streams.audio[0]
    if not stream.duration or not stream.time_base:
        return False
    stated, end, first_byte = stream.duration * stream.time_base, 0, None
    for packet in container.demux(stream):
        first_byte = packet.pos if first_byte is None else first_byte
        end = max(end, (packet.pts or 0) + (packet.duration or 0))
    if container.format.name == "mp3" and stream.bit_rate and container.size:
        # Unless the file states its length, FFmpeg guesses it like this, and may be far out.
        guess = (container.size - (first_byte or 0)) * 8 / stream.bit_rate
        if abs(stated - guess) < TOLERANCE:
            return False
    return stated - end * stream.time_base > TOLERANCE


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
