"""A user's picture file as a card can show it: small, upright, and known to be a picture."""

import base64
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from PIL import ExifTags, Image, ImageOps

from voice_referee.errors import RefereeError

MAX_PICTURE_BYTES = 100_000_000
MAX_PLAIN_BYTES = 5_000_000
"""For what is shown as it is: an SVG, an animation, or a picture that is small already."""
MAX_JPEG_PIXELS = 250_000_000
MAX_PIXELS = 64_000_000
"""Only a JPEG can be decoded at a fraction of its size."""
LONGEST_SIDE = 800

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP")
_SVG = "{http://www.w3.org/2000/svg}svg"
_REMEMBERED = 2000

# Pillow's own limit is below what phones take. Ours are checked before anything is decoded.
Image.MAX_IMAGE_PIXELS = None


@dataclass(frozen=True)
class Picture:
    data: bytes
    media_type: str

    def data_url(self) -> str:
        """For an `<img>`, where a script inside a user's SVG cannot run."""
        return f"data:{self.media_type};base64,{base64.b64encode(self.data).decode()}"


def card_sized(path: Path) -> Picture:
    """The file is only read. The first call for a photo is slow, and later ones are quick."""
    if not path.is_file() or not (status := path.stat()).st_size:
        raise RefereeError("cards.picture-missing", picture=path.name)
    is_svg = path.suffix.lower() == ".svg"
    most = MAX_PLAIN_BYTES if is_svg else MAX_PICTURE_BYTES
    if status.st_size > most:
        raise RefereeError("cards.picture-too-large", picture=path.name, megabytes=most / 1e6)
    return _read(path, is_svg, (status.st_size, status.st_mtime_ns))


@lru_cache(maxsize=_REMEMBERED)
def _read(path: Path, is_svg: bool, version: object) -> Picture:
    data = path.read_bytes()
    try:
        return _drawing(data) if is_svg else _photo(data, path.name)
    except RefereeError:
        raise
    except Exception as error:  # Decoders raise nearly anything on damaged input.
        raise RefereeError("cards.picture-damaged", picture=path.name) from error


def _drawing(data: bytes) -> Picture:
    if ElementTree.fromstring(data).tag != _SVG:
        raise ValueError(_SVG)
    return Picture(data, "image/svg+xml")


def _photo(data: bytes, name: str) -> Picture:
    with Image.open(BytesIO(data), formats=_FORMATS) as image:
        is_jpeg = image.format in ("JPEG", "MPO")  # A phone's second frame is a depth map, not a film.
        most = MAX_JPEG_PIXELS if is_jpeg else MAX_PIXELS
        if image.width * image.height > most:
            raise RefereeError("cards.picture-too-many-pixels", picture=name, megapixels=most / 1e6)
        moves = not is_jpeg and getattr(image, "is_animated", False)
        fits = max(image.size) <= LONGEST_SIDE and image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        if len(data) <= MAX_PLAIN_BYTES and (fits or moves):
            image.load()
            return Picture(data, "image/jpeg" if is_jpeg else Image.MIME[image.format or ""])
        return _shrunk(image)


def _shrunk(image: Image.Image) -> Picture:
    scale = min(1, LONGEST_SIDE / max(image.size))
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile") if image.mode.startswith("RGB") else None
    if image.mode == "I;16":
        image = image.point(lambda grey: grey / 256)
    mode, kind = ("RGBA", "PNG") if image.has_transparency_data else ("RGB", "JPEG")
    image = image.convert(mode)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.info.clear()  # Where and when it was taken stays out of storybooks.
    saved = BytesIO()
    image.save(saved, kind, quality=85, icc_profile=profile)
    return Picture(saved.getvalue(), Image.MIME[kind])
